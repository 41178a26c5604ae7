"""The app's sounds, which packaging/sounds.py makes. Without a device there is simply silence."""

import logging
import os
import wave
from enum import Enum
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer, QUrl

from aiar_desktop.engine.visible import Visible
from aiar_desktop.files import resource
from aiar_desktop.play.transition import Event, Transition
from aiar_desktop.profile.settings import FULL_VOLUME, Settings

_log = logging.getLogger(__name__)

LOAD_AFTER_MS = 1500
"""By then the first deal has come to rest, even at the slowest speed."""
SILENT_TAIL_MS = 500
"""Each file ends with this much silence, in the middle of which it is stopped."""
_PHRASE = 8
_NOTES = 13


class Sound(Enum):
    DEAL = "deal"
    CARD = "card"
    DRAW = "draw"
    REFUSAL = "refusal"
    UNDO = "undo"
    DEAD_END = "dead-end"
    WIN = "win"


_SOUNDS = {
    Event.DEALT: Sound.DEAL,
    Event.PLAYED: Sound.CARD,
    Event.DREW: Sound.DRAW,
    Event.REFUSED: Sound.REFUSAL,
    Event.TOOK_BACK: Sound.UNDO,
    Event.STUCK: Sound.DEAD_END,
    Event.WON: Sound.WIN,
}


def note_of(run: int) -> int:
    """A run climbs the scale in phrases, each a step above the last, so that it is never shrill."""
    phrase, step = divmod(max(0, run - 1), _PHRASE)
    return min(phrase + step, _NOTES - 1)


class _Effect(QObject):
    """One file, which never plays to its very end.

    Qt 6.12 can free a finished sound on its audio thread, after which the event loop spins for
    ever (compare QTBUG-144711). A sound that is stopped is freed on ours.
    """

    def __init__(self, path: Path, parent: QObject) -> None:
        from PySide6.QtMultimedia import QSoundEffect

        super().__init__(parent)
        with wave.open(str(path)) as file:
            length_ms = 1000 * file.getnframes() // file.getframerate()
        self._effect = QSoundEffect(self)
        self._effect.setSource(QUrl.fromLocalFile(path))
        self._ending = QTimer(self, singleShot=True, interval=length_ms - SILENT_TAIL_MS // 2)
        self._ending.timeout.connect(self.stop)

    def play(self, volume: float) -> None:
        self.stop()
        self._effect.setVolume(volume)
        self._effect.play()
        self._ending.start()

    def stop(self) -> None:
        self._effect.stop()


class Sounds(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._effects: dict[str, _Effect] = {}
        self._volume: int | None = None
        self._loading = QTimer(self, singleShot=True, interval=LOAD_AFTER_MS)
        self._loading.timeout.connect(self._load)
        if not os.environ.get("AIAR_SILENT"):
            self._loading.start()

    def follow(self, transition: Transition) -> None:
        state, before, self._volume = (
            transition.state,
            self._volume,
            transition.state.settings.volume,
        )
        if before not in (None, self._volume):
            self.play(Sound.CARD, state.settings)  # so that the player hears what they have chosen
        elif transition.event in _SOUNDS:
            self.play(_SOUNDS[transition.event], state.settings, Visible.of(state.game).run)

    def play(self, sound: Sound, settings: Settings, run: int = 0) -> None:
        """`run` counts the cards played in a row, this one included."""
        effect = self._effects.get(
            f"card-{note_of(run):02}" if sound is Sound.CARD else sound.value
        )
        if effect and not settings.muted:
            effect.play((settings.volume / FULL_VOLUME) ** 2)

    def close(self) -> None:
        self._loading.stop()
        while self._effects:
            self._effects.popitem()[1].stop()

    def _load(self) -> None:
        try:
            from PySide6.QtMultimedia import QMediaDevices
        except ImportError as error:
            _log.info("No sound: %s", error)
            return
        QLoggingCategory.setFilterRules("qt.multimedia*=false\ndefault.warning=false")
        # QSoundEffect needs no plugin, and FFmpeg's would take 10 MB. The bundle has none.
        plugin_folders = QCoreApplication.libraryPaths()
        QCoreApplication.setLibraryPaths([])
        outputs = QMediaDevices.audioOutputs()
        QCoreApplication.setLibraryPaths(plugin_folders)
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        for path in resource("sounds").glob("*.wav") if outputs else ():
            self._effects[path.stem] = _Effect(path, self)
