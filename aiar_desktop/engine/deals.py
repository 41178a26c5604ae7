"""Numbered shuffles."""

from collections.abc import Sequence

from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules

LAST_DEAL = 999_999_999


def lay_out(rules: Rules, cards: Sequence[Card]) -> Position:
    """Deal a whole deck: column after column, then the pile's card, then the stock."""
    height = rules.column_height
    columns = tuple(tuple(cards[at : at + height]) for at in range(0, rules.table_size, height))
    rest = tuple(cards[rules.table_size :])
    return Position(rules, columns, rest[0] if rest else None, rest[1:])


def shuffled_deal(rules: Rules, number: int) -> Position:
    """The plain shuffle with this number."""
    loose = (card for card in DECK if card != rules.fixed_starter)
    cards = Dice("shuffle", rules.name, number).shuffled(loose)
    return lay_out(rules, [*cards, rules.fixed_starter] if rules.fixed_starter else cards)
