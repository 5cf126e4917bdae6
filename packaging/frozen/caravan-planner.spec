# PyInstaller's recipe, which packaging/freeze.py runs.
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

import caravan_planner
from caravan_planner.storage.resources import ICON

sys.path.append(SPECPATH)
from licence_texts import write_licences

NAME, TITLE = "caravan-planner", "Caravan Planner"
HERE, WORK, PACKAGE = Path(SPECPATH), Path(workpath), Path(caravan_planner.__file__).parent

# Rule systems, commands and pages are imported by name, which PyInstaller cannot follow.
own_modules = [
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for file in PACKAGE.rglob("*.py")
    if file.stem != "__main__"
]
analysis = Analysis(
    [str(HERE / "start.py")],
    hiddenimports=own_modules,
    datas=collect_data_files("caravan_planner") + copy_metadata(NAME),
    excludes=["PySide6.QtNetwork", "ssl", "_ssl", "_hashlib", "readline", "tkinter", "PIL", "setuptools", "pkg_resources"],
)

# Qt's plug-ins for networks and embedded screens, with the libraries that only they use, and pip's note of this folder.
UNUSED = ("vnc", "tuiotouch", "Qt6Network", "QtNetwork", "eglfs", "EglFS", "EglFs", "evdev", "linuxfb", "gtk3", "qpdf")
UNUSED += ("virtualkeyboard", "direct_url.json")
for files in (analysis.binaries, analysis.datas):
    files[:] = [entry for entry in files if not any(word in entry[0] for word in UNUSED)]

if sys.platform == "linux":
    # A desktop's own graphics, font and C++ libraries suit its drivers and settings. These are the ones it may lack.
    xcb = [f"libxcb-{part}.*" for part in ("cursor", "icccm", "image", "keysyms", "render-util", "shape", "util", "xkb")]
    analysis.exclude_system_libraries([*xcb, "libxkbcommon*", "libffi.*", "libbz2.*", "liblzma.*", "libmpdec.*"])

drawing, picture = QImageReader(str(ICON)), str(WORK / "icon.png")
drawing.setScaledSize(QSize(1024, 1024))
drawing.read().save(picture)
icon = None if sys.platform == "linux" else picture  # PyInstaller has Pillow make the .ico or .icns

licences = write_licences(WORK / "licences", [*analysis.binaries, *analysis.pure])
modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


if sys.platform == "win32":  # where a program has either a console or none
    programs = [program(TITLE, console=False), program(NAME, console=True)]
else:
    programs = [program(NAME, console=sys.platform != "darwin")]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name=NAME, upx=False)

shutil.copytree(licences, Path(folder.name, "licences"))
if sys.platform == "linux":
    shutil.copytree(HERE / "linux", Path(folder.name, "desktop"))
    shutil.copy(ICON, Path(folder.name, "desktop", f"{NAME}.svg"))
elif sys.platform == "darwin":
    plan_type = "org.caravan-planner.plan"
    BUNDLE(
        folder,
        [(str(file.relative_to(WORK)), str(file), "DATA") for file in licences.rglob("*") if file.is_file()],
        name=f"{TITLE}.app",
        icon=icon,
        version=version(NAME),
        bundle_identifier="org.caravan-planner.app",
        info_plist={
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Caravan plan",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [plan_type],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": plan_type,
                    "UTTypeDescription": "Caravan plan",
                    "UTTypeConformsTo": ["public.text"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["caravan"]},
                }
            ],
        },
    )
