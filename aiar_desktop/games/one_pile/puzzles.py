"""The tables of puzzles and lessons."""

from collections.abc import Sequence

from aiar_desktop.engine.cards import Card
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules

_MIDDLE_COLUMN = 3
"""Of All in a Row's upper seven."""


def table_of(rules: PileRules, top: str, columns: Sequence[str]) -> PilePosition:
    """Fewer columns than the game has stand in the middle. With no `top` the row is empty."""
    filled = [tuple(map(Card.from_text, column.split())) for column in columns]
    before = max(0, _MIDDLE_COLUMN - len(filled) // 2)
    after = rules.columns - before - len(filled)
    pile = Card.from_text(top) if top else None
    return PilePosition(rules, (*[()] * before, *filled, *[()] * after), pile)
