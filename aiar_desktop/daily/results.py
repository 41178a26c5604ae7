"""What makes a result real, how results are ranked, and what may be a player's name."""

import unicodedata
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Self

from aiar_desktop.daily.days import ONE_DAY, daily_deal, shuffle_of
from aiar_desktop.engine.cards import DECK, move_from_text
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules

LONGEST_NAME = 24

_OLDER_APP = (
    "it was played on the deal that an older All in a Row gives for that day; "
    "upgrade the app to get the same deals as everyone else"
)
_FASTEST_MOVE_SECONDS = 0.1
_SLOWEST_GAME_SECONDS = 2 * ONE_DAY.total_seconds()
_MILLISECONDS = 10**9
"""More than any game can take."""
HINTED_STANDING = (len(DECK) + 1) * _MILLISECONDS
"""Hinted results stand from here on."""

_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
"""Persian, the scripts of India and emoji cannot be written without them."""
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_MOST_CODE_POINTS = 4 * LONGEST_NAME


class Result(NamedTuple):
    moves: tuple[str, ...]
    score: int
    milliseconds: int
    hinted: bool

    @classmethod
    def checked(
        cls, rules: Rules, day: date, moves: Sequence[str], seconds: float, hinted: bool
    ) -> Self:
        """Replay the moves on the day's deal. Raises ValueError with the cause."""
        try:
            game = _finished(daily_deal(rules, day), moves)
        except ValueError as fault:
            try:
                _finished(shuffle_of(rules, day), moves)
            except ValueError:
                raise fault from None
            raise ValueError(_OLDER_APP) from None
        if not _FASTEST_MOVE_SECONDS * game.played <= seconds <= _SLOWEST_GAME_SECONDS:
            raise ValueError("that time is not humanly possible")
        return cls(tuple(map(str, game.moves)), game.position.score, round(1000 * seconds), hinted)

    @property
    def standing(self) -> int:
        """Lower is better: unhinted before hinted, then by score, then by time."""
        by_score = (len(DECK) - self.score) * _MILLISECONDS
        return (HINTED_STANDING if self.hinted else 0) + by_score + self.milliseconds


def _finished(deal: Position, moves: Sequence[str]) -> Game:
    game = Game.from_moves(deal, map(move_from_text, moves))
    if game.position.legal_moves:
        raise ValueError("the game is not finished: a move is still possible")
    return game


def checked_name(text: str) -> str:
    """The name without spare spaces. Raises ValueError if it is not one."""
    name = unicodedata.normalize("NFC", text)
    kinds = [unicodedata.category(each) for each in name if each not in _JOINERS]
    if any(kind in ("Cc", "Cf", "Cs", "Co", "Zl", "Zp") for kind in kinds):
        raise ValueError("a name may not hold control characters")
    name = " ".join(name.split())
    characters = [
        each for each in name if unicodedata.category(each)[0] != "M" and each not in _JOINERS
    ]
    visible = any(each not in f" {_BLANK_LETTERS}" for each in characters)
    if not visible or len(characters) > LONGEST_NAME or len(name) > _MOST_CODE_POINTS:
        raise ValueError(f"a name has 1 to {LONGEST_NAME} visible characters")
    return name
