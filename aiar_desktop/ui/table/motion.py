"""How long each movement takes, and when it begins."""

from enum import IntEnum

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QVariantAnimation

from aiar_desktop.profile.settings import Speed
from aiar_desktop.ui.art import system


class Motion(IntEnum):
    """Milliseconds at normal speed."""

    FLY = 230
    DEAL = 300
    DEAL_STAGGER = 9
    SHAKE = 330
    CHEER = 1100
    CELEBRATION = 6500


REFUSAL_SHOWN_MS = 700
"""Not an animation: it shows at every speed."""

_PACE = {Speed.OFF: 0, Speed.FAST: 0.55, Speed.NORMAL: 1, Speed.SLOW: 1.8}


def duration(motion: Motion, speed: Speed) -> int:
    if speed is Speed.SYSTEM:
        speed = Speed.OFF if system.reduces_motion() else Speed.NORMAL
    return round(motion * _PACE[speed])


class AnimationClock:
    """Qt's takes two turns of the event loop and then a whole frame to give its first tick."""

    def __init__(self, parent: QObject) -> None:
        self._idling = QVariantAnimation(parent, duration=Motion.FLY.value)

    def wake(self) -> None:
        """Before a command, so that the tick is due when its cards are ready to move.

        Any queued signal may arrive meanwhile, so call it only where the player's input comes in.
        """
        self._idling.start()
        for _ in range(2):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
