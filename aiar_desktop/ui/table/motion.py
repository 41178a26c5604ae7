"""How long each movement takes."""

from enum import IntEnum

from aiar_desktop.profile.settings import Speed


class Motion(IntEnum):
    """Milliseconds at normal speed."""

    FLY = 230
    DEAL = 300
    DEAL_STAGGER = 9
    SHAKE = 330
    CELEBRATION = 6500


REFUSAL_SHOWN_MS = 700
"""Not an animation: it shows at every speed."""

_PACE = {Speed.OFF: 0, Speed.FAST: 0.55, Speed.NORMAL: 1, Speed.SLOW: 1.8}


def duration(motion: Motion, speed: Speed) -> int:
    return round(motion * _PACE[speed])
