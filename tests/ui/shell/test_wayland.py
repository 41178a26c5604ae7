"""The app as a native client of weston, which runs in a window of the tests' X server."""

import subprocess
import tempfile
from pathlib import Path

import pytest

from aiar_desktop import write_board
from tests.support.boards import board
from tests.support.x11 import AIAR, Screen, history, need, running, wait_for


@pytest.fixture
def screen():
    """One of its own, since weston takes over whatever keyboard state other tests have left."""
    with Screen() as started:
        yield started


@pytest.fixture
def wayland(screen):
    """The environment of a client, which has no X server to fall back on."""
    need("weston")
    with tempfile.TemporaryDirectory() as folder:
        outside = screen.environment | {"XDG_RUNTIME_DIR": folder}
        options = ["--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=tests"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with running(["weston", *options, "--width=1300", "--height=850"], env=outside, **quiet):
            wait_for(Path(folder, "tests").exists, "weston")
            window = wait_for(lambda: screen.xdotool("search", "--class", "Weston"), "its window")
            wait_for(
                lambda: screen.xdotool("windowactivate", window, "getactivewindow") == window,
                "the keyboard",
            )
            inside = {k: v for k, v in outside.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
            yield inside | {"WAYLAND_DISPLAY": "tests"}


def test_a_few_moves_are_played_and_the_clock_stops_while_minimised(screen, wayland, tmp_path):
    (tmp_path / "board").write_text(write_board(board("9C 8D 7H 6S / 5H / KD", "4S")))
    with running([*AIAR, "play", tmp_path / "board"], env=wayland):
        wait_for(lambda: screen.xdotool("key", "5") or history(), "the first move")
        screen.xdotool("key", "6", "7")
        wait_for(lambda: history()[0]["moves"] == ["5H", "6S", "7H"], "three moves")
        seconds = history()[0]["seconds"]
        # The window is nearly as large as weston's, so its title bar is found by maximising it.
        screen.xdotool("key", "super+shift+m", "sleep", 1.5)
        window = screen.xdotool("getactivewindow")

        def stops_when_minimised():
            screen.xdotool("mousemove", "--window", window, 1300 - 62, 47, "sleep", 0.3, "click", 1)
            return history()[0]["seconds"] > seconds

        # A clock that stops is saved at once; one that runs, only every 15 s.
        wait_for(stops_when_minimised, "the clock to stop", seconds=9)


def test_a_dead_wayland_display_gets_our_message(wayland):
    done = subprocess.run(
        AIAR, env=wayland | {"WAYLAND_DISPLAY": "gone"}, capture_output=True, text=True, timeout=30
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Wayland display gone does not answer" in done.stderr
