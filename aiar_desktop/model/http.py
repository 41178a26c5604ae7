"""JSON over HTTP that never blocks, and gives up on a server that is slow or says too much."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QObject, QTimer, QUrl

if TYPE_CHECKING:  # QtNetwork is slow to load, and most players never need it here
    from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply

TIME_OUT_MS = 10_000
_LARGEST_ANSWER = 256 * 1024
NO_ANSWER = 0

Then = Callable[[int, dict[str, Any]], object]
"""Called with the status, or NO_ANSWER, and the body, which is empty unless it is a JSON object."""


def server_address(text: str) -> str:
    """The address as typed, made uniform; empty if it is not a web address."""
    text = text.strip()
    url = QUrl(text if "://" in text else f"https://{text}", QUrl.ParsingMode.StrictMode)
    plain = not (url.hasQuery() or url.hasFragment() or url.userInfo())
    usable = url.isValid() and url.scheme() in ("http", "https") and url.host() and plain
    return url.toString().rstrip("/") if usable else ""


class Http(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._network: QNetworkAccessManager | None = None
        """Made at the first request, so that without a server the network is never touched."""
        self._waiting: dict[QNetworkReply, Then] = {}

    def request(self, url: str, token: str, body: dict[str, Any] | None, then: Then) -> None:
        """A POST if there is a body, otherwise a GET."""
        from PySide6.QtNetwork import QNetworkAccessManager, QNetworkRequest

        self._network = self._network or QNetworkAccessManager(self)
        request = QNetworkRequest(QUrl(url))
        # A redirect could carry the token to another server.
        manual = QNetworkRequest.RedirectPolicy.ManualRedirectPolicy
        request.setAttribute(QNetworkRequest.Attribute.RedirectPolicyAttribute, manual)
        if token:
            request.setRawHeader(b"Authorization", f"Bearer {token}".encode())
        if body is None:
            reply = self._network.get(request)
        else:
            request.setRawHeader(b"Content-Type", b"application/json")
            reply = self._network.post(request, json.dumps(body).encode())
        self._waiting[reply] = then
        deadline = QTimer(reply, singleShot=True)
        deadline.timeout.connect(reply.abort)
        deadline.start(TIME_OUT_MS)
        reply.readyRead.connect(self._grew)
        reply.finished.connect(self._finished)

    def cancel_all(self) -> None:
        replies, self._waiting = self._waiting, {}
        for reply in replies:
            reply.abort()

    def _grew(self) -> None:
        reply = cast("QNetworkReply | None", self.sender())
        if reply and reply.bytesAvailable() > _LARGEST_ANSWER:
            reply.abort()

    def _finished(self) -> None:
        if reply := cast("QNetworkReply | None", self.sender()):
            reply.deleteLater()
            if then := self._waiting.pop(reply, None):
                then(*_answer(reply))


def _answer(reply: "QNetworkReply") -> tuple[int, dict[str, Any]]:
    from PySide6.QtNetwork import QNetworkRequest

    if not reply.isOpen():
        return NO_ANSWER, {}
    status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute) or NO_ANSWER
    try:
        body = json.loads(bytes(reply.readAll().data()))
    except (ValueError, RecursionError):
        body = None
    return status, body if isinstance(body, dict) else {}
