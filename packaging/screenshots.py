"""Remakes the pictures in docs/images: python packaging/screenshots.py"""

import os
import tempfile
from pathlib import Path

IMAGES = Path(__file__).parents[1] / "docs" / "images"
VIEWS = {
    "window": ("Caravan", "Charts"),
    "route": ("Route", "Itinerary"),
    "quartermaster": ("Outfit", "Costs"),
    "forecast": ("Weather", "Forecast"),
}
SECONDS_FOR_BACKGROUND_WORK = 5


def main() -> None:
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from caravan_planner.storage.examples import examples
    from caravan_planner.ui.window import MainWindow

    app = QApplication([])
    window = MainWindow(examples()[0].plan())
    window.show()
    for name, (left, right) in VIEWS.items():
        window.show_page(left)
        window.show_page(right)
        QTest.qWait(SECONDS_FOR_BACKGROUND_WORK * 1000)
        window.grab().save(str(IMAGES / f"{name}.png"))
    window.close()
    app.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as settings:
        os.environ |= {
            "QT_QPA_PLATFORM": "offscreen",
            "XDG_CONFIG_HOME": settings,
            "XDG_DATA_HOME": settings,
            "XDG_STATE_HOME": settings,
        }
        main()
