"""Build the self-contained app in dist/: an archive, and a .deb or a Windows installer too."""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtGui import QGuiApplication

import notices
from aiar_desktop import __version__
from aiar_desktop.files import resource
from aiar_desktop.games import RULES
from aiar_desktop.ui.art.drawings import rendered

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
MADE = BUILD / "made"
NAME, APP_ID = "all-in-a-row", "games.aiar.AllInARow"
MOST_MEGABYTES = 80
ICON_SIZES = (32, 48, 64, 128, 256)


def draw_icons() -> None:
    app = QGuiApplication(["build", "-platform", "offscreen"])
    files = {f"{side}.png": side for side in ICON_SIZES} | {"icon.ico": 256, "icon.icns": 512}
    for name, side in files.items():
        if not rendered("app", side).save(str(MADE / name)):
            sys.exit(f"Qt could not write {name}")
    app.shutdown()


def check_that_it_plays() -> None:
    programs = DIST / ("All in a Row.app/Contents/MacOS" if sys.platform == "darwin" else NAME)
    # Windows would otherwise find, on the builder's own path, libraries that the bundle lacks.
    path = os.path.expandvars(r"%SystemRoot%\System32") if sys.platform == "win32" else os.defpath
    with tempfile.TemporaryDirectory() as home:
        plain = os.environ | {"AIAR_HOME": home, "AIAR_SILENT": "1", "PATH": path}
        window = {"AIAR_CHECK_BUNDLE": "1"}
        if sys.platform == "linux":
            window["QT_QPA_PLATFORM"] = "offscreen"
        # The console program runs the same code, and shows no box that would wait for a click.
        subprocess.run([programs / "aiar"], env=plain | window, check=True, timeout=120)
        listed = subprocess.check_output([programs / "aiar", "history", "--json"], env=plain)
        for log in Path(home).rglob("*.log"):
            sys.exit(f"The frozen app logged this:\n{log.read_text(encoding='utf-8')}")
    if sum(bool(json.loads(line)["moves"]) for line in listed.splitlines()) != len(RULES):
        sys.exit("The frozen app did not save a move in each game.")


def make_archive() -> Path:
    stem = DIST / f"{NAME}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":
        archive = Path(f"{stem}.zip")  # ditto keeps the links that an .app is made of
        subprocess.run(
            ["ditto", "-ck", "--keepParent", DIST / "All in a Row.app", archive], check=True
        )
        return archive
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(stem), kind, DIST, NAME))


def signing_command() -> list[str]:
    """Empty unless AIAR_CERTIFICATE is the thumbprint of a certificate in Windows' store."""
    if not (thumbprint := os.environ.get("AIAR_CERTIFICATE")):
        return []
    clock = os.environ.get("AIAR_TIMESTAMP_SERVER")
    stamp = ["/tr", clock, "/td", "sha256"] if clock else []
    return ["signtool", "sign", "/sha1", thumbprint, "/fd", "sha256", *stamp]


def sign_programs() -> None:
    """Smart App Control checks each library too, not only the programs."""
    for path in sorted((DIST / NAME).rglob("*")):
        if path.suffix in (".exe", ".dll", ".pyd"):
            _output(*signing_command(), "/as", path)


def make_installer() -> Path:
    usual = os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    compiler = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not compiler:
        sys.exit("The installer needs NSIS: winget install NSIS.NSIS")
    installer = DIST / f"{NAME}-{__version__}-setup.exe"
    names = {"VERSION": __version__, "SOURCE": DIST / NAME, "ICON": MADE / "icon.ico"}
    if command := signing_command():
        names["SIGN"] = " ".join(command)
    defined = [f"-D{name}={value}" for name, value in (names | {"OUTPUT": installer}).items()]
    script = HERE / "windows" / "installer.nsi"
    _output(compiler, "-V2", "-INPUTCHARSET", "UTF8", *defined, script)
    return installer


def make_deb() -> Path:
    root = BUILD / "deb" / "debian" / NAME
    shutil.rmtree(BUILD / "deb", ignore_errors=True)
    program = shutil.copytree(DIST / NAME, root / "usr/lib" / NAME, symlinks=True)
    icons = "icons/hicolor/{}/apps/" + NAME
    shared = {
        f"applications/{NAME}.desktop": HERE / "linux" / f"{NAME}.desktop",
        f"metainfo/{APP_ID}.metainfo.xml": HERE / "linux" / f"{APP_ID}.metainfo.xml",
        f"doc/{NAME}/copyright": MADE / "NOTICES.txt",
        icons.format("scalable") + ".svg": resource("icons", "app.svg"),
    } | {icons.format(f"{side}x{side}") + ".png": MADE / f"{side}.png" for side in ICON_SIZES}
    for name, source in shared.items():
        (root / "usr/share" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, root / "usr/share" / name)
    (root / "usr/bin").mkdir()
    for command in (NAME, "aiar"):
        (root / "usr/bin" / command).symlink_to(f"../lib/{NAME}/{command}")

    (root / "DEBIAN").mkdir()
    architecture = _output("dpkg", "--print-architecture")
    files = [path for path in program.rglob("*") if path.is_file() and not path.is_symlink()]
    control = (HERE / "linux" / "control").read_text(encoding="utf-8")
    (root / "DEBIAN" / "control").write_text(
        control.format(
            version=__version__,
            architecture=architecture,
            size=sum(path.stat().st_size for path in files) // 1024,
            depends=_libraries_needed(files),
        ),
        encoding="utf-8",
    )
    package = DIST / f"{NAME}_{__version__}_{architecture}.deb"
    _output("dpkg-deb", "--root-owner-group", "-z3", "--build", root, package)
    return package


def _libraries_needed(files: list[Path]) -> str:
    """Debian's own tool reads the packages, and their oldest versions, off the binaries."""
    (BUILD / "deb/debian/control").write_text(f"Source: {NAME}\n", encoding="utf-8")
    binaries = [path for path in files if ".so" in path.suffixes or path.name == NAME]
    private = {f"-l{path.parent}" for path in binaries}
    found = _output(
        "dpkg-shlibdeps",
        "-O",
        "--warnings=0",
        "--ignore-missing-info",
        *private,
        *binaries,
        folder=BUILD / "deb",
    )
    return found.removeprefix("shlibs:Depends=")


def _output(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.run(
        command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True
    ).stdout.strip()


def main() -> None:
    os.umask(0o022)
    shutil.rmtree(MADE, ignore_errors=True)
    MADE.mkdir(parents=True)
    draw_icons()
    notices.gather_texts(MADE / "licences")
    folders = ["--distpath", DIST, "--workpath", BUILD]
    _output(
        sys.executable,
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--log-level=WARN",
        *folders,
        HERE / f"{NAME}.spec",
    )
    if sys.platform == "win32" and signing_command():
        sign_programs()
    check_that_it_plays()
    products = [make_archive()]
    if sys.platform == "win32":
        products.append(make_installer())
    elif shutil.which("dpkg-shlibdeps"):
        products.append(make_deb())
    elif sys.platform == "linux":
        print("No .deb is made: that needs dpkg-dev.")
    for product in products:
        megabytes = product.stat().st_size / 1e6
        print(f"{product.name}: {megabytes:.1f} MB")
        if megabytes > MOST_MEGABYTES:
            sys.exit(f"That is over {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
