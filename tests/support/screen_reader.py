"""Listens as a screen reader does, through AT-SPI, while xdotool presses keys in the app.

It runs on the system's Python, which has pyatspi, inside a private D-Bus session. The arguments are
the app's command; it prints what it hears, a line each.
"""

import subprocess
import sys

import pyatspi
from gi.repository import GLib

KEYS = ["Right", "k", "6", "h", "Return"]


def heard(event):
    if event.type == "object:announcement":
        print(event.any_data, flush=True)
    elif event.detail1:
        print(f"Focus: {event.source.name}", flush=True)


def press_next():
    title = subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True)
    if b"imported" not in title.stdout:
        return True
    if not KEYS:
        pyatspi.Registry.stop()
        return False
    subprocess.run(["xdotool", "key", KEYS.pop(0)], check=True)
    return True


pyatspi.Registry.registerEventListener(heard, "object:announcement", "object:state-changed:focused")
with subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL) as app:
    GLib.timeout_add(700, press_next)
    GLib.timeout_add_seconds(40, pyatspi.Registry.stop)
    pyatspi.Registry.start()
    app.kill()
