# PyInstaller's recipe for Linux, Windows and macOS. Run it through build.py, which draws the icons.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)
from notices import UNUSED, notices_for

from aiar_desktop import __version__

ROOT = Path(SPECPATH).parent
MADE = ROOT / "build" / "made"
ICON = {"win32": str(MADE / "icon.ico"), "darwin": str(MADE / "icon.icns")}.get(sys.platform)

# A game's parts are imported by name, when it is first played.
LOADED_BY_NAME = collect_submodules("aiar_desktop.games")

app = Analysis(
    [str(ROOT / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=LOADED_BY_NAME,
    datas=[(str(ROOT / "resources"), "aiar_desktop/resources"), (str(MADE / "licences"), "licences")],
    excludes=[
        *("_hashlib", "bz2", "lzma", "pydoc", "readline", "setuptools", "ssl", "tkinter", "unittest"),
        *("_decimal", "pyexpat", "xml", "PySide6.QtMultimediaWidgets"),
        *("numba", "numpy.f2py", "numpy.testing", "typing_extensions", "yaml"),
        *("aiar_desktop.server", "sqlalchemy", "uvicorn"),
    ],
)
if sys.platform == "linux":
    # The desktop's own libraries must match its drivers and fonts, so they are declared, not shipped.
    app.exclude_system_libraries(list_of_exceptions=["libffi*", "libpython*", "libsqlite3*"])
app.binaries, app.datas = (
    [entry for entry in entries if not UNUSED.search(Path(entry[0]).as_posix())]
    for entries in (app.binaries, app.datas)
)

(MADE / "NOTICES.txt").write_text(
    notices_for(
        (Path(entry[0]).as_posix() for entry in app.binaries), (entry[0] for entry in app.pure)
    ),
    encoding="utf-8",
)
app.datas.append(("NOTICES.txt", str(MADE / "NOTICES.txt"), "DATA"))


def version_resource(name):
    """What Windows shows under Properties, and in its task manager."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {
        "CompanyName": "The All in a Row project",
        "FileDescription": "All in a Row",
        "FileVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "ProductName": "All in a Row",
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]
    )


modules = PYZ(app.pure)
programs = [
    EXE(
        modules,
        app.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=ICON,
        version=version_resource(name) if sys.platform == "win32" else None,
        upx=False,
    )
    for name, console in (("all-in-a-row", False), ("aiar", True))
]
folder = COLLECT(*programs, app.binaries, app.datas, name="all-in-a-row", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="All in a Row.app",
        icon=ICON,
        bundle_identifier="games.aiar.AllInARow",
        version=__version__,
        info_plist={
            "CFBundleExecutable": "all-in-a-row",
            "LSBackgroundOnly": False,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.plain-text"],
                }
            ],
        },
    )
