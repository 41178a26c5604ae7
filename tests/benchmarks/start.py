"""From launch to the table on the screen, against an empty PySide6 window launched in turn."""

import sys
import tempfile
import time
from operator import truediv
from statistics import median

from tests.benchmarks.common import SCREEN, scratch_profile
from tests.benchmarks.xlib import Display
from tests.support.x11 import AIAR, Screen, running, wait_for

LAUNCHES = 61
WATCHED = (102, 640)
"""A pixel within both windows, and clear of the cards."""

EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1180, 720)
window.show()
app.exec()
"""


def is_window(red, green, blue):
    return (red, green, blue) == (0xEF, 0xEF, 0xEF)


def is_felt(red, green, blue):
    return green > 2 * red and green > blue


EMPTY, TABLE = ([sys.executable, "-c", EMPTY_WINDOW], is_window), (AIAR, is_felt)


def launch_time(display, command, drawn, variables):
    wait_for(lambda: display.pixel(*WATCHED) == (0, 0, 0), "a bare screen")
    began = time.perf_counter()
    with running(command, env=variables) as process:
        while not drawn(*display.pixel(*WATCHED)):
            assert process.poll() is None
            time.sleep(0.002)
        return 1000 * (time.perf_counter() - began)


def launch_times(screen, programs):
    """In milliseconds. A first launch of each, not counted, caches its bytecode."""
    times = [[] for _ in programs]
    with tempfile.TemporaryDirectory() as cache, Display(screen.display) as display:
        variables = screen.environment | {"PYTHONPYCACHEPREFIX": cache}
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        for _ in range(1 + LAUNCHES):
            for program, taken in zip(programs, times, strict=True):
                taken.append(launch_time(display, *program, variables))
    return [taken[1:] for taken in times]


def against_an_empty_window(screen):
    empty, table = launch_times(screen, [EMPTY, TABLE])
    ratio = median(map(truediv, table, empty))  # of neighbours, as the machine's speed drifts
    return f"empty window {median(empty):.0f} ms, table {median(table):.0f} ms, ratio {ratio:.2f}"


if __name__ == "__main__":
    with Screen(SCREEN) as x11, scratch_profile():
        print(against_an_empty_window(x11))
