"""The levels, in the order in which they are offered."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"

    @property
    def next(self) -> "Level | None":
        """The level to suggest to a player who has mastered this one."""
        return {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.HARD}.get(self)


def level_named(text: str) -> Level:
    """The level of that name, in any letter case. Raises ValueError."""
    if (name := str(text).strip().lower()) not in list(Level):
        raise ValueError(f"unknown level {text!r}: choose from {', '.join(Level)}")
    return Level(name)
