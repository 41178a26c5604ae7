"""A thread for the solver, so that the window never waits."""

import ctypes
import sys
from collections.abc import Callable, Iterable
from functools import cached_property
from threading import Event, Lock
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from aiar_desktop.checkpoint import Checkpoint

if TYPE_CHECKING:
    from concurrent.futures import Executor


def give_back_memory() -> None:
    """glibc otherwise keeps the most that any search has needed, some 15 MB, for good."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


Job = Callable[[Checkpoint], Iterable[object]]
"""Runs on the thread, and yields its findings one by one."""


class _CancelledError(Exception):
    pass


class _Turns:
    """Lets one job run at a time. Two would only fight for the interpreter, and delay frames."""

    def __init__(self) -> None:
        self._running = Lock()
        self._next = Lock()
        """Held while waiting, so that the job that passes cannot take the turn straight back."""

    def __enter__(self) -> None:
        with self._next:
            self._running.acquire()

    def __exit__(self, *error: object) -> None:
        self._running.release()

    def pass_on(self) -> None:
        if self._next.locked():
            self.__exit__()
            self.__enter__()


_turns = _Turns()


class Worker(QObject):
    """Runs one job at a time. Once a job is replaced or cancelled, nothing more is heard of it."""

    found = Signal(object)
    failed = Signal()
    _posted = Signal(object, object)

    def __init__(
        self, parent: QObject | None = None, failed: Callable[[], object] | None = None
    ) -> None:
        """`failed` is called if a job raises, so that whoever waits for it can stop waiting."""
        super().__init__(parent)
        if failed:
            self.failed.connect(failed)
        self._cancelled = Event()
        self._closed = False
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def _thread(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor  # not needed for start-up

        return ThreadPoolExecutor(max_workers=1, thread_name_prefix="solver")

    def start(self, job: Job) -> None:
        self.cancel()
        if not self._closed:
            self._cancelled = Event()
            self._thread.submit(self._run, job, self._cancelled)

    def cancel(self) -> None:
        self._cancelled.set()

    def close(self) -> None:
        """Cancel, and wait for the thread to end."""
        self._closed = True
        self.cancel()
        self._thread.shutdown()

    def _run(self, job: Job, cancelled: Event) -> None:
        def checkpoint() -> None:
            if cancelled.is_set():
                raise _CancelledError
            _turns.pass_on()

        try:
            with _turns:
                checkpoint()
                for finding in job(checkpoint):
                    self._posted.emit(cancelled, [finding])
                    checkpoint()
            give_back_memory()
        except _CancelledError:
            pass
        except Exception as error:
            self._posted.emit(cancelled, error)

    def _deliver(self, cancelled: Event, post: list[object] | Exception) -> None:
        if isinstance(post, Exception):
            if not cancelled.is_set():
                self.failed.emit()
            raise post  # on the main thread, where it is logged and shown
        if not cancelled.is_set():
            self.found.emit(post[0])
