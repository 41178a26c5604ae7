"""The sound files, loaded for playing. Importing this fails where Linux lacks a sound library."""

import wave
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer, QUrl
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

from aiar_desktop.files import resource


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


def load_effects(silent_tail_ms: int, parent: QObject) -> dict[str, Effect]:
    """By the name of the file. There are none without a device to play them on."""
    QLoggingCategory.setFilterRules("qt.multimedia*=false\ndefault.warning=false")
    # QSoundEffect needs no plugin, and FFmpeg's would take 10 MB. The bundle has none.
    plugin_folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    outputs = QMediaDevices.audioOutputs()
    QCoreApplication.setLibraryPaths(plugin_folders)
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    paths = resource("sounds").glob("*.wav") if outputs else ()
    return {path.stem: Effect(path, silent_tail_ms, parent) for path in paths}
