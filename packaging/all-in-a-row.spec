# PyInstaller's recipe for Linux, Windows and macOS. Run it through build.py, which draws the icons.
import re
import sys
from pathlib import Path

from aiar_desktop import __version__

ROOT = Path(SPECPATH).parent
MADE = ROOT / "build" / "made"
ICON = {"win32": str(MADE / "icon.ico"), "darwin": str(MADE / "icon.icns")}.get(sys.platform)

# Qt's parts that the app never loads. Every picture is an SVG that it renders itself.
UNUSED = re.compile(
    r"plugins/(egldevice|generic|iconengines|imageformats|networkinformation|xcbglintegrations"
    r"|wayland-graphics)"
    r"|plugins/platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhr|vnc|wayland-egl)"
    r"|qgtk3|virtualkeyboard|opengl32sw|-shell\.so(?<!xdg-shell\.so)|fullscreen-shell|wl-shell"
    r"|Qt6?(EglFS|OpenGL|Pdf|Qml|Quick|VirtualKeyboard|WlShell)"
    r"|translations/qt(?!base_de)",
    re.IGNORECASE,
)

app = Analysis(
    [str(ROOT / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "aiar_desktop/resources"), (str(MADE / "licences"), "licences")],
    excludes=[
        *("_hashlib", "bz2", "lzma", "pydoc", "readline", "setuptools", "ssl", "tkinter", "unittest"),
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

modules = PYZ(app.pure)
programs = [
    EXE(modules, app.scripts, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False)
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
        },
    )
