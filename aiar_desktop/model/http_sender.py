"""The part of `Http` that runs on its thread. It gives up on a slow or long-winded server."""

import json
import time
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import cast

from PySide6.QtCore import QObject, QTimer, QUrl, Signal, Slot
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply, QNetworkRequest

from aiar_desktop.model.http import NO_ANSWER, Reply

TIME_OUT_MS = 10_000
_LARGEST_ANSWER = 256 * 1024


class Sender(QObject):
    answered = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self._network: QNetworkAccessManager | None = None

    @Slot(int, str, str, bytes)
    def send(self, number: int, url: str, token: str, body: bytes) -> None:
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


def _read(reply: QNetworkReply) -> Reply:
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
    try:
        if retry_after.isdecimal():
            return float(retry_after)
        moment = parsedate_to_datetime(retry_after)
        # The asctime form names no zone, and is GMT like the others (RFC 9110, 5.6.7).
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0
