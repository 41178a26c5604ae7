"""One window for each profile: a second launch hands its request to the first."""

import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QCryptographicHash,
    QIODevice,
    QLockFile,
    QObject,
    QStandardPaths,
    QTimer,
    Signal,
)

from aiar_desktop.model.request import Request

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

_PATIENCE_SECONDS = 10
"""The first launch may still be starting, or closing."""
_POLL_MS = 100
_WRITING_SECONDS = 1
_ANY_PROCESS = -1
_LISTEN_AFTER_MS = 1000
"""QtNetwork is slow to load, so it waits until the cards are dealt. A second launch waits too."""


def _shared_folder() -> Path:
    if os.name != "nt":
        return Path("/tmp")
    local = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(local, "Temp")


class SingleInstance(QObject):
    requested = Signal(object)

    def __init__(self, profile: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        sha256 = QCryptographicHash.Algorithm.Sha256
        digest = QCryptographicHash.hash(bytes(profile.resolve()), sha256)
        name = f"aiar-{digest.data().hex()[:16]}"
        # Not in the profile, which may be on a full or read-only disk; and not in the folder that
        # TMPDIR names, which can differ from one launch to the next.
        folder = _shared_folder()
        self._name = name if os.name == "nt" else str(folder / name)
        self._lock_path = folder / f"{name}.lock"
        self._lock = QLockFile(str(self._lock_path))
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
            if self._is_abandoned() and self._lock.removeStaleLockFile():
                continue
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

    def _is_abandoned(self) -> bool:
        """A power cut can leave a lock file that names no process, which Qt honours for ever."""
        with suppress(OSError):
            age = abs(time.time() - self._lock_path.stat().st_mtime)
            return age > _WRITING_SECONDS and not self._lock.getLockInfo()[0]
        return False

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
        if sys.platform == "win32":
            import ctypes

            # Only the program that was just started may take the foreground, or pass that on.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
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
