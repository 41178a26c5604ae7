"""The bundle's notices, written from the libraries that are really in it."""

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import qVersion

TEXTS = Path(__file__).resolve().parent / "licences"
_BINARY = re.compile(r"\.(so(\.\d+)*|dll|pyd|dylib)$", re.IGNORECASE)
_LICENCE = re.compile(r"/licenses/|/LICENSE")
_PACKAGES = ("numpy", "platformdirs", "pyinstaller")
_MODULES = {
    "aiar_desktop",
    "numpy",
    "platformdirs",
    "PySide6",
    "shiboken6",
    "_pyi_rth_utils",
}
"""Those outside Python's own library that are ours or have a notice."""
_QT_SOURCES = "https://download.qt.io/official_releases"

# Qt's parts that the app never loads. It renders its SVGs itself, and QSoundEffect plays WAV files
# without FFmpeg. On Windows and macOS, HTTPS uses the system's own library.
UNUSED = re.compile(
    r"plugins/(egldevice|generic|iconengines|networkinformation|xcbglintegrations"
    r"|wayland-graphics)"
    r"|plugins/imageformats/(?!(lib)?q(gif|jpeg|webp)\.)"
    r"|plugins/platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhr|vnc|wayland-egl)"
    r"|qgtk3|virtualkeyboard|opengl32sw|-shell\.so(?<!xdg-shell\.so)|fullscreen-shell|wl-shell"
    r"|Qt6?(EglFS|OpenGL|Pdf|Qml|Quick|VirtualKeyboard|WlShell)"
    r"|plugins/multimedia|(lib)?(av(codec|format|util)|sw(resample|scale))[-.]|FFmpegStub"
    r"|lib(crypto|ssl)-[\w-]+\.dll|lib(crypto|ssl)[\d.]*\.dylib|qopensslbackend\.(dll|dylib)"
    r"|Qt6?MultimediaWidgets|translations/qt(?!base_(de|es|fr|it|pt))",
    re.IGNORECASE,
)


class Library(NamedTuple):
    name: str
    files: str
    """A pattern for the paths of its binaries. Empty for one that is always there."""
    terms: str


LIBRARIES = (
    Library(
        f"Qt {qVersion()}, PySide6 {pyside_version} and Shiboken6",
        r"(^|/)(lib)?(Qt6|pyside6|shiboken6)[^/]*$|(PySide6|shiboken6)/(Qt\w*\.|Shiboken|(Qt/)?plugins/)",
        "Copyright The Qt Company Ltd. and other contributors. Used under the GNU Lesser General\n"
        "Public License, version 3 (LGPL-3.txt, which builds on GPL-3.txt). They are unmodified\n"
        "shared libraries in the folders PySide6 and shiboken6, and you may replace them with\n"
        "your own builds. Their source is at\n"
        f"{_QT_SOURCES}/qt/{qVersion().rpartition('.')[0]}/{qVersion()}/\n"
        f"{_QT_SOURCES}/QtForPython/pyside6/PySide6-{pyside_version}-src/\n"
        "Qt contains further third-party code, such as libjpeg-turbo. Its notices are at\n"
        "https://doc.qt.io/qt-6/licenses-used-in-qt.html",
    ),
    Library("ICU", r"(^|/)libicu", "Copyright Unicode, Inc. Permissive licence (ICU.txt)."),
    Library(
        f"Python {platform.python_version()}",
        r"(^|/)(lib)?python3|lib-dynload/|^\w+\.pyd$",
        "Copyright Python Software Foundation. PSF License (Python.txt).\n"
        "Python contains further third-party code, whose notices are at\n"
        "https://docs.python.org/3/license.html",
    ),
    Library(
        "libffi",
        r"(^|/)(lib)?ffi\b",
        "Copyright Anthony Green, Red Hat, Inc. and others. MIT License (libffi.txt).",
    ),
    Library("SQLite", r"(^|/)(lib)?sqlite3\.", "Public domain."),
    Library(
        "zlib",
        r"(^|/)(zlib1?|libz)\.",
        "Copyright Jean-loup Gailly and Mark Adler. zlib License: https://zlib.net/zlib_license.html",
    ),
    Library(
        "Microsoft's C and C++ run-time libraries",
        r"(^|/)(vcruntime|msvcp|concrt|ucrtbase|api-ms-win-)",
        "Copyright Microsoft Corporation. Distributable code of Visual Studio and the Windows SDK.",
    ),
    Library(
        "NumPy",
        r"(^|/)numpy(\.libs)?/|(^|/)lib(scipy_openblas|openblas|gfortran|quadmath)",
        "Copyright NumPy Developers. BSD 3-Clause License. It brings OpenBLAS and LAPACK (BSD),\n"
        "GCC's run-time library (GPL 3 with the run-time exception) and libquadmath (LGPL 2.1),\n"
        "which are unmodified shared libraries that you may replace. numpy.txt has their terms,\n"
        "and says where their source is.",
    ),
    Library("platformdirs", "", "MIT License (platformdirs.txt)."),
    Library(
        "PyInstaller's bootloader and run-time hooks",
        "",
        "GNU General Public License 2 or later, with an exception for the programs that it starts\n"
        "(pyinstaller.txt). The hooks are under the Apache License 2.0, in the same file.",
    ),
)


def notices_for(paths: Iterable[str], modules: Iterable[str] = ()) -> str:
    """Raises ValueError if one of these files or Python modules is a library with no notice."""
    binaries = [path for path in paths if _BINARY.search(path)]
    found = {
        library: [path for path in binaries if re.search(library.files, path, re.IGNORECASE)]
        for library in LIBRARIES
        if library.files
    }
    packages = {name.partition(".")[0] for name in modules if not name.startswith("_sysconfigdata")}
    unknown = set(binaries).difference(*found.values())
    if unknown := unknown | packages.difference(_MODULES, sys.stdlib_module_names):
        raise ValueError(
            f"these have no notice in packaging/notices.py: {', '.join(sorted(unknown))}"
        )
    present = (library for library in LIBRARIES if found.get(library, True))
    entries = (f"{each.name}\n  " + each.terms.replace("\n", "\n  ") for each in present)
    heading = (
        "Third-party software in All in a Row\n\nThe texts named here are in the folder licences."
    )
    return "\n\n".join([heading, *entries]) + "\n"


def gather_texts(folder: Path) -> None:
    shutil.copytree(TEXTS, folder)
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    # conda-forge's Python for Windows names its file differently.
    pythons = (home / name for home in homes for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"))
    shutil.copy(next(path for path in pythons if path.exists()), folder / "Python.txt")
    for package in _PACKAGES:
        files = (file for file in metadata.files(package) or () if "dist-info" in file.parts[0])
        texts = [file.read_binary() for file in files if _LICENCE.search(file.as_posix())]
        if not texts:
            raise ValueError(f"{package} has no licence among its files")
        (folder / f"{package}.txt").write_bytes(b"\n\n".join(texts))
