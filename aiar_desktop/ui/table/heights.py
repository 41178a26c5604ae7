"""What lies above what in the scene."""

from enum import IntEnum


class Height(IntEnum):
    FELT = -1
    """Cards at rest lie from 0 up."""
    ON_CARDS = 500
    IN_THE_AIR = 1000
    SPARKS = 1400
    FOCUS = 1500
    IN_THE_HAND = 2000
    TOUCH_PAD = 3000
