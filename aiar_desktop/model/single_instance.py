"""One window for each profile: a second launch hands its request to the first."""

import hashlib
import json
import time
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDir, QIODevice, QLockFile, QObject, QTimer, Signal

from aiar_desktop.model.request import Request

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

_PATIENCE_SECONDS = 10
"""The first launch may still be starting, or closing."""
_POLL_MS = 100
_LISTEN_AFTER_MS = 1000
"""QtNetwork is slow to load, so it waits until the cards are dealt. A second launch waits too."""


class SingleInstance(QObject):
    requested = Signal(object)

    def __init__(self, profile: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._name = f"aiar-{hashlib.sha256(bytes(profile.resolve())).hexdigest()[:16]}"
        # Not in the profile itself, which may be on a full or read-only disk.
        self._lock = QLockFile(QDir.temp().filePath(f"{self._name}.lock"))
        self._lock.setStaleLockTime(0)  # only the death of its process frees it
        self._server: QLocalServer | None = None
        self._soon = QTimer(self, singleShot=True, interval=_LISTEN_AFTER_MS)
        self._soon.timeout.connect(self._listen)

    def claim(self, request: Request) -> bool:
        """True if this launch is to open the window. Raises TimeoutError if the first hangs."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                break  # no lock can be made here, which should not stop the game
            if self._hand_over(request):
                return False
            if time.monotonic() > deadline:
                raise TimeoutError("All in a Row is already running, but does not answer")
            time.sleep(_POLL_MS / 1000)
        self._soon.start()
        return True

    def stop_listening(self) -> None:
        self._soon.stop()
        if self._server:
            self._server.close()

    def release(self) -> None:
        self.stop_listening()
        self._lock.unlock()

    def _listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        QLocalServer.removeServer(self._name)
        self._server.listen(self._name)

    def _hand_over(self, request: Request) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_POLL_MS):
            return False
        socket.write(json.dumps(request._asdict()).encode() + b"\n")
        return socket.waitForBytesWritten(1000 * _PATIENCE_SECONDS)

    def _accept(self) -> None:
        while self._server and self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            socket.readyRead.connect(self._read)
            socket.disconnected.connect(socket.deleteLater)

    def _read(self) -> None:
        socket = self.sender()
        if isinstance(socket, QIODevice) and socket.canReadLine():
            values = json.loads(bytes(socket.readLine().data()))
            # A later version may ask for more than this one knows.
            self.requested.emit(Request(*map(values.get, Request._fields)))
