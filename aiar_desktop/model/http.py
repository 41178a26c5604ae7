"""JSON over HTTP that never blocks, and gives up on a server that is slow or says too much.

All of it runs on a thread of its own: Qt loads TLS and looks up the proxy on the thread that makes
the request, which can take seconds.
"""

import json
import time
from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from PySide6.QtCore import QObject, QThread, QTimer, QUrl, Signal, Slot

if TYPE_CHECKING:  # QtNetwork is slow to load, and most players never need it here
    from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply

TIME_OUT_MS = 10_000
_LARGEST_ANSWER = 256 * 1024
NO_ANSWER = 0


class Reply(NamedTuple):
    status: int = NO_ANSWER
    body: dict[str, Any] = {}  # noqa: RUF012  never changed
    """Empty unless it is a JSON object."""
    retry_after: float = 0
    """Seconds."""
    moved_to: str = ""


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
            self._thread, self._sender = QThread(self), _Sender()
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


class _Sender(QObject):
    answered = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self._network: QNetworkAccessManager | None = None

    @Slot(int, str, str, bytes)
    def send(self, number: int, url: str, token: str, body: bytes) -> None:
        from PySide6.QtNetwork import QNetworkAccessManager, QNetworkRequest

        self._network = self._network or QNetworkAccessManager(self)
        request = QNetworkRequest(QUrl(url))
        # A redirect could carry the token to another server.
        manual = QNetworkRequest.RedirectPolicy.ManualRedirectPolicy
        request.setAttribute(QNetworkRequest.Attribute.RedirectPolicyAttribute, manual)
        if token:
            request.setRawHeader(b"Authorization", f"Bearer {token}".encode())
        if body:
            request.setRawHeader(b"Content-Type", b"application/json")
        reply = self._network.post(request, body) if body else self._network.get(request)
        reply.setProperty("number", number)
        deadline = QTimer(reply, singleShot=True)
        deadline.timeout.connect(reply.abort)
        deadline.start(TIME_OUT_MS)
        reply.readyRead.connect(self._grew)
        reply.finished.connect(self._finished)

    @Slot()
    def _grew(self) -> None:
        reply = cast("QNetworkReply | None", self.sender())
        if reply and reply.bytesAvailable() > _LARGEST_ANSWER:
            reply.abort()

    @Slot()
    def _finished(self) -> None:
        if reply := cast("QNetworkReply | None", self.sender()):
            reply.deleteLater()
            self.answered.emit(reply.property("number"), _read(reply))


def _read(reply: "QNetworkReply") -> Reply:
    from PySide6.QtNetwork import QNetworkRequest

    if not reply.isOpen():
        return Reply()
    try:
        body = json.loads(bytes(reply.readAll().data()))
    except (ValueError, RecursionError):
        body = None
    target = reply.attribute(QNetworkRequest.Attribute.RedirectionTargetAttribute)
    return Reply(
        reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute) or NO_ANSWER,
        body if isinstance(body, dict) else {},
        _seconds(bytes(reply.rawHeader("Retry-After").data()).decode("latin-1")),
        reply.url().resolved(target).toString() if target else "",
    )


def _seconds(retry_after: str) -> float:
    """The header holds either a number of seconds or a date."""
    from email.utils import parsedate_to_datetime  # slow to load

    try:
        if retry_after.isdecimal():
            return float(retry_after)
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0
