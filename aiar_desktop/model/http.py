"""JSON over HTTP that never blocks.

It runs on a thread of its own: Qt loads TLS and looks up the proxy on the thread that makes the
request, which can take seconds.
"""

import json
from collections.abc import Callable
from http import HTTPStatus
from itertools import count
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QThread, QUrl, Signal, Slot

NO_ANSWER = 0


class Reply(NamedTuple):
    status: int = NO_ANSWER
    body: dict[str, Any] = {}  # noqa: RUF012  never changed
    """Empty unless it is a JSON object."""
    retry_after: float = 0
    """Seconds."""
    moved_to: str = ""

    @property
    def moved_for_good(self) -> bool:
        """After any other redirect, the old address is still the one to use."""
        return self.status in (HTTPStatus.MOVED_PERMANENTLY, HTTPStatus.PERMANENT_REDIRECT)


Then = Callable[[Reply], object]


def server_address(text: str) -> str:
    """The address as typed, made uniform; empty if it is not a web address."""
    text = text.strip()
    url = QUrl(text if "://" in text else f"https://{text}", QUrl.ParsingMode.StrictMode)
    plain = not (url.hasQuery() or url.hasFragment() or url.userInfo())
    usable = url.isValid() and url.scheme() in ("http", "https") and url.host() and plain
    return url.toString().rstrip("/") if usable else ""


class Http(QObject):
    _asked = Signal(int, str, str, bytes)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: QThread | None = None
        """Started at the first request, so that without a server the network is never touched."""
        self._numbers = count()
        self._waiting: dict[int, Then] = {}

    def request(self, url: str, token: str, body: dict[str, Any] | None, then: Then) -> None:
        """A POST if there is a body, otherwise a GET."""
        if self._thread is None:
            from aiar_desktop.model.http_sender import Sender  # most players never need it

            self._thread, self._sender = QThread(self), Sender()
            self._sender.moveToThread(self._thread)
            self._asked.connect(self._sender.send)
            self._sender.answered.connect(self._answered)
            self._thread.finished.connect(self._sender.deleteLater)
            self._thread.start()
        self._waiting[number := next(self._numbers)] = then
        self._asked.emit(number, url, token, b"" if body is None else json.dumps(body).encode())

    def forget_all(self) -> None:
        """Nothing more is heard of the requests made so far."""
        self._waiting.clear()

    def close(self) -> None:
        self.forget_all()
        if self._thread:
            self._thread.quit()
            self._thread.wait()
            self._thread = None

    @Slot(int, object)
    def _answered(self, number: int, reply: Reply) -> None:
        if then := self._waiting.pop(number, None):
            then(reply)
