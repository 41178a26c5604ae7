"""The app's sounds, which packaging/sounds.py makes. Without a device there is simply silence."""

import logging
import os
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from aiar_desktop.engine.seen import Seen
from aiar_desktop.play.transition import Event, Transition
from aiar_desktop.profile.settings import FULL_VOLUME, Settings
from aiar_desktop.ui.look import look_of

if TYPE_CHECKING:
    from aiar_desktop.ui.sound_effects import Speaker

_log = logging.getLogger(__name__)

LOAD_AFTER_MS = 1500
"""By then the first deal has come to rest, even at the slowest speed."""
_LOAD_AFTER_MOVE_MS = 450
"""Loading takes two frames' time, so it also waits for a card in flight to land."""
SILENT_TAIL_MS = 500
"""Each file ends with this much silence, in the middle of which it is stopped."""
_PHRASE = 8
_NOTES = 13


_SOUNDS = {
    Event.DEALT: "deal",
    Event.PLAYED: "card",
    Event.DREW: "draw",
    Event.REFUSED: "refusal",
    Event.TOOK_BACK: "undo",
    Event.STUCK: "dead-end",
    Event.WON: "win",
}


def note_of(run: int) -> int:
    """A run climbs the scale in phrases, each a step above the last, so that it is never shrill."""
    phrase, step = divmod(max(0, run - 1), _PHRASE)
    return min(phrase + step, _NOTES - 1)


class Sounds(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._speaker: Speaker | None = None
        self._volume: int | None = None
        self._loading = QTimer(self, singleShot=True, interval=LOAD_AFTER_MS)
        self._loading.timeout.connect(self._load)
        if not os.environ.get("AIAR_SILENT"):
            self._loading.start()

    def follow(self, transition: Transition) -> None:
        state = transition.state
        if transition.event and self._loading.isActive():
            self._loading.start(max(self._loading.remainingTime(), _LOAD_AFTER_MOVE_MS))
        before, self._volume = self._volume, state.settings.volume
        if before not in (None, self._volume):
            self.play("card", state.settings)  # so that the player hears what they have chosen
        elif transition.event in _SOUNDS:
            run = look_of(state.position.rules).run(Seen.of(state.game))
            self.play(_SOUNDS[transition.event], state.settings, run)

    def play(self, sound: str, settings: Settings, run: int = 0) -> None:
        """`run` counts the cards played in a row, this one included."""
        name = f"card-{note_of(run):02}" if sound == "card" else sound
        if self._speaker and not settings.muted:
            self._speaker.play(name, (settings.volume / FULL_VOLUME) ** 2)

    def close(self) -> None:
        self._loading.stop()
        if self._speaker:
            self._speaker.close()
            self._speaker = None

    def _load(self) -> None:
        try:
            from aiar_desktop.ui.sound_effects import Speaker
        except ImportError as error:
            _log.info("No sound: %s", error)
        else:
            self._speaker = Speaker(SILENT_TAIL_MS, self)
