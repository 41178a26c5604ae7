"""Altering a game that is one chain so that it can still be won, but has more decoys.

A *decoy* is a card that fits when the winning line wants another, and that does not soon show
itself wrong. Here a card is named by its *turn* in the line. Earlier turns always lie in front of
later ones, so however the columns are altered, the line still wins.
"""

from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.traps import QUIET_MOVES
from aiar_desktop.levels.grade import first_winning_line
from aiar_desktop.solver.lookahead import longest_run
from builders.one_pile.appearance import looks_shuffled

_TRIES = 10
_HARMLESS_FROM = 30
"""This late, two cards of one rank that can trade turns rarely spoil what follows."""


def with_more_decoys(deal: PilePosition, dice: Dice) -> PilePosition:
    """The best of a few alterations."""
    winning = [move for move in first_winning_line(deal) if isinstance(move, Card)]
    columns = [[winning.index(card) for card in column] for column in deal.columns]
    deck, line = [card for card in DECK if card != deal.rules.fixed_starter], []
    for played in winning:
        line.append(next(card for card in deck if card.rank == played.rank))
        deck.remove(line[-1])
    altered = (
        PilePosition(
            deal.rules, tuple(tuple(line[turn] for turn in each) for each in traded), deal.top
        )
        for traded in (_traded(columns, dice) for _ in range(_TRIES))
    )
    return max(altered, key=lambda each: _decoys(each, line) if looks_shuffled(each) else -1)


def _traded(columns: list[list[int]], dice: Dice) -> list[list[int]]:
    """Trade a card, or all those beneath some height, between two columns."""
    columns = list(columns)
    one = dice.below(len(columns))
    other = (one + 1 + dice.below(len(columns) - 1)) % len(columns)
    left, right = list(columns[one]), list(columns[other])
    here = dice.below(len(left))
    if here and not dice.below(3):
        left[:here], right[:here] = right[:here], left[:here]
    else:
        there = here if dice.below(2) else dice.below(len(right))
        left[here], right[there] = right[there], left[here]
    columns[one], columns[other] = sorted(left, reverse=True), sorted(right, reverse=True)
    return columns


def _decoys(position: PilePosition, line: list[Card]) -> int:
    decoys = 0
    for turn, wanted in enumerate(line[:-QUIET_MOVES]):
        after = position.play(wanted)
        freed = [line.index(card) for card in after.free_cards if card not in position.free_cards]
        for card in filter(position.fits, position.free_cards):
            can_trade = card.rank == wanted.rank and all(at > line.index(card) for at in freed)
            if card != wanted and not (turn >= _HARMLESS_FROM and can_trade):
                decoys += longest_run(position.play(card), QUIET_MOVES) == QUIET_MOVES
        position = after
    return decoys
