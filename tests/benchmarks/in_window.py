"""What the benchmarks of the window share: the app in this process, on a real X server."""

import gc
import os
import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from aiar_desktop.model.request import Request
from aiar_desktop.model.single_instance import SingleInstance
from aiar_desktop.ui.shell.application import (
    QT_ARGUMENTS,
    Desktop,
    prepare,
)
from tests.benchmarks.common import SCREEN
from tests.support.sound import sound_server
from tests.support.x11 import Screen


def now():
    return 1000 * time.perf_counter()


def wait(milliseconds):
    """Unlike QTest.qWait, this lets other threads have the interpreter."""
    loop = QEventLoop()
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: loop.quit())  # PySide leaks a little for each C++ slot
    timer.start(round(milliseconds))
    loop.exec()


@contextmanager
def on_a_screen(size=SCREEN):
    with Screen(size) as screen, sound_server() as variables:
        os.environ.update(variables)
        os.environ.update(screen.environment)
        app = QApplication(list(QT_ARGUMENTS))
        prepare(app)
        yield screen
        app.shutdown()


@contextmanager
def started(folders):
    gc.freeze()  # as the app does
    app, instance = QApplication.instance(), SingleInstance(folders.data)
    instance.claim(Request())
    desktop = Desktop(app, folders)
    desktop.show(Request())
    desktop.controller.change_settings(finish_forced=False)
    wait(2000)
    yield desktop
    desktop.close()
    instance.release()


def play(desktop, move):
    desktop.window.play_screen.played.emit(move)


def deal_now(desktop, source):
    desktop.session.navigator.deal(source, agreed=True)


class Frames(QObject):
    """The moments at which the table is painted.

    `cards_only` passes over the clock and the tracker, whose paints would split a long interval.
    """

    def __init__(self, desktop, cards_only=False):
        super().__init__(desktop.window)
        self.times = []
        self._area = desktop.window.play_screen.play_area if cards_only else None
        desktop.window.play_screen.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and (
            not self._area or event.region().intersects(self._area.geometry())
        ):
            self.times.append(now())
        return False

    def until_painted(self, work, done=None):
        """From starting `work` to the end of a frame, after the signal `done` if there is one."""
        loop, began = QEventLoop(), now()
        self.times.clear()
        if done:
            done.connect(loop.quit)
        work()
        if done:
            loop.exec()
            self.times.clear()
        while not self.times:
            wait(0)
        return now() - began
