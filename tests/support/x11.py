"""The app as its own process, in a real window, driven from outside with xdotool."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

AIAR = [sys.executable, "-m", "aiar_desktop"]


def need(*programs):
    """Skip where these are absent, but never in CI on Linux, which installs them.

    One that is a whole command must also succeed.
    """
    if missing := [name for name in programs if not _works(shlex.split(name))]:
        import pytest  # not at the top, where it would count in the benchmark of memory

        required = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if required else pytest.skip)(f"needs {', '.join(missing)}")


def _works(command):
    if not shutil.which(command[0]):
        return False
    return len(command) == 1 or subprocess.run(command, capture_output=True).returncode == 0


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def history(command=AIAR):
    lines = subprocess.run([*command, "history", "--json"], capture_output=True, check=True).stdout
    return [json.loads(line) for line in lines.splitlines()]


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


class Screen:
    def __init__(self, size="1366x900"):
        self._size = size

    def __enter__(self):
        need("Xvfb", "xdotool", "openbox")
        quiet = {"stderr": subprocess.DEVNULL}
        server = [
            "Xvfb",
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            f"{self._size}x24",
        ]
        self._server = subprocess.Popen(server, stdout=subprocess.PIPE, text=True, **quiet)
        self.display = f":{self._server.stdout.readline().strip()}"
        homeless = self.environment | {"HOME": os.devnull}
        self._manager = subprocess.Popen(
            ["openbox"], env=homeless, stdout=subprocess.DEVNULL, **quiet
        )
        wait_for(lambda: self.xdotool("get_desktop"), "the window manager")
        return self

    def __exit__(self, *error):
        for process in (self._manager, self._server):
            process.terminate()
            process.communicate()

    @property
    def environment(self):
        return os.environ | {"DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb"}

    def xdotool(self, *words):
        done = subprocess.run(
            ["xdotool", *map(str, words)], env=self.environment, capture_output=True, text=True
        )
        return done.stdout.strip()

    def window_titled(self, title):
        """Waits until it has the keyboard."""
        wait_for(lambda: title in self.xdotool("getactivewindow", "getwindowname"), title)
        time.sleep(0.5)  # for the window manager to finish placing it
        return self.xdotool("getactivewindow")

    def app(self, *arguments, command=AIAR, **options):
        return running([*command, *arguments], env=self.environment, **options)
