from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader


def write_icon(drawing: Path, target: Path) -> Path:
    """As an .ico or an .icns, each at the largest size in common use."""
    side = 512 if target.suffix == ".icns" else 256
    reader = QImageReader(str(drawing))
    reader.setScaledSize(QSize(side, side))
    if not reader.read().save(str(target)):
        raise OSError(f"Qt could not make {target} from {drawing}")
    return target
