"""The sound files, loaded for playing. Importing this fails where Linux lacks a sound library."""

import wave
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer, QUrl
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
from shiboken6 import delete

from aiar_desktop.files import resource

_SETTLE_MS = 300
"""Changes of device come in bursts."""
_PROBE_MS, _PROBE_LOOPS = 3000, 1000
"""The probe's file is well under this long, and it must never reach its very end either."""


class Effect(QObject):
    """One file, which never plays to its very end.

    Qt 6.12 can free a finished sound on its audio thread, after which the event loop spins for
    ever (compare QTBUG-144711). A sound that is stopped is freed on ours.
    """

    def __init__(self, path: Path, silent_tail_ms: int, parent: QObject) -> None:
        super().__init__(parent)
        with wave.open(str(path)) as file:
            length_ms = 1000 * file.getnframes() // file.getframerate()
        self._effect = QSoundEffect(self)
        self._effect.setSource(QUrl.fromLocalFile(path))
        self._ending = QTimer(self, singleShot=True, interval=length_ms - silent_tail_ms // 2)
        self._ending.timeout.connect(self.stop)

    def play(self, volume: float) -> None:
        self.stop()
        self._effect.setVolume(volume)
        self._effect.play()
        self._ending.start()

    def stop(self) -> None:
        self._effect.stop()


class Speaker(QObject):
    """Plays the files on the default device, and loads them afresh when that changes or is lost."""

    def __init__(self, silent_tail_ms: int, parent: QObject) -> None:
        super().__init__(parent)
        self._silent_tail_ms = silent_tail_ms
        self._effects: dict[str, Effect] = {}
        self._probe: QSoundEffect | None = None
        self._probing = QTimer(self, singleShot=True, interval=_PROBE_MS)
        self._probing.timeout.connect(self._check_probe)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._load)
        with _without_plugins():
            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._settling.start)
            QMediaDevices.audioOutputs()  # this makes Qt connect
        self._uses_pulseaudio = _connected_to_pulseaudio()
        self._load()

    def play(self, name: str, volume: float) -> None:
        if effect := self._effects.get(name):
            effect.play(volume)
        if self._probe and not self._probing.isActive():
            self._probe.play()
            self._probing.start()

    def close(self) -> None:
        self._devices.audioOutputsChanged.disconnect(self._settling.start)
        self._settling.stop()
        self._unload()

    def _check_probe(self) -> None:
        """Qt may give no sign that PulseAudio has restarted, but a silent loop stands still."""
        if self._probe:
            stood_still = self._probe.loopsRemaining() == _PROBE_LOOPS
            self._probe.stop()
            if stood_still:
                self._load()

    def _load(self) -> None:
        if self._uses_pulseaudio and not _connected_to_pulseaudio():
            return  # Qt still lists the lost devices, and aborts if one is opened
        self._unload()
        if not QMediaDevices.audioOutputs():
            return
        for path in resource("sounds").glob("*.wav"):
            self._effects[path.stem] = Effect(path, self._silent_tail_ms, self)
        if self._uses_pulseaudio:
            self._probe = QSoundEffect(self)
            self._probe.setSource(QUrl.fromLocalFile(resource("sounds", "draw.wav")))
            self._probe.setLoopCount(_PROBE_LOOPS)
            self._probe.setVolume(0)

    def _unload(self) -> None:
        """At once, for Qt keeps its stream to the device for as long as any effect lives."""
        self._probing.stop()
        for effect in filter(None, (*self._effects.values(), self._probe)):
            effect.stop()
            delete(effect)
        self._effects, self._probe = {}, None


def _connected_to_pulseaudio() -> bool:
    """Qt has no call for this, but it keeps a thread for just as long."""
    for name in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):  # the thread has ended
            if name.read_bytes().startswith(b"QPulseAudio"):
                return True
    return False


@contextmanager
def _without_plugins() -> Iterator[None]:
    """QSoundEffect needs no plugin, and FFmpeg's would take 10 MB. The bundle has none."""
    QLoggingCategory.setFilterRules("qt.multimedia*=false\ndefault.warning=false")
    plugin_folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    yield
    QCoreApplication.setLibraryPaths(plugin_folders)
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
