"""On Linux, finding out before Qt does that no window can be opened. Qt would simply abort."""

import ctypes
import os
import sys
from pathlib import Path

# Each library that Qt needs from the system, and its package on Debian and Ubuntu.
ALWAYS_NEEDED = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
}
NEEDED_FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
NEEDED_FOR_WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
NEEDED_FOR_SOUND = {
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
}
"""Without these the app plays on in silence. Only .ci/run reads them, to install them."""


def display_problem() -> str | None:
    if sys.platform != "linux":
        return None
    wayland = os.environ.get("WAYLAND_DISPLAY")
    name = wayland or "wayland-0"
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if wayland else "xcb")
    if platform.startswith("wayland") and not _wayland_answers(name):
        if os.environ.get("QT_QPA_PLATFORM") == "wayland" or not os.environ.get("DISPLAY"):
            return f"the Wayland display {name} does not answer, so no window can be opened."
        platform = os.environ["QT_QPA_PLATFORM"] = "xcb"
    x11 = platform == "xcb"
    if x11 and not os.environ.get("DISPLAY"):
        return (
            "there is no display to open the window on. Start it from a desktop, or under "
            "xvfb-run (package xvfb). The commands in 'aiar --help' need no display."
        )
    for_platform = NEEDED_FOR_WAYLAND if platform.startswith("wayland") else {}
    if missing := missing_libraries(ALWAYS_NEEDED | (NEEDED_FOR_X11 if x11 else for_platform)):
        return (
            f"the window needs libraries that this system lacks: {', '.join(missing)}.\n"
            f"On Debian or Ubuntu: sudo apt install {' '.join(missing.values())}"
        )
    if x11 and not _x_server_answers():
        return f"the display {os.environ['DISPLAY']} does not answer, so no window can be opened."
    return None


def missing_libraries(needed: dict[str, str]) -> dict[str, str]:
    missing = {}
    for library, package in needed.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing[library] = package
    return missing


def _wayland_answers(name: str) -> bool:
    import socket  # slow to import, and only needed here

    path = Path(os.environ.get("XDG_RUNTIME_DIR", ""), name)
    with socket.socket(socket.AF_UNIX) as connection:
        try:
            return "WAYLAND_SOCKET" in os.environ or connection.connect_ex(str(path)) == 0
        except OSError:  # the path is too long to be a socket's
            return False


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # Left open on purpose: an X server resets when its last client leaves, and would refuse Qt.
    return not xcb.xcb_connection_has_error(connection)
