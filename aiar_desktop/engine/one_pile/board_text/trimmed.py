"""Boards that have lost their last blank lines, as they do in a chat or in a shell's `$(...)`."""

from collections import Counter
from collections.abc import Iterable, Sequence

from aiar_desktop.engine.cards import DECK, RANKS, Card
from aiar_desktop.engine.one_pile.rules import PileRules


def longer_games(
    games: Iterable[PileRules], columns: Sequence[Sequence[Card]], top: Card | None
) -> list[PileRules]:
    """Those in which play could have left just these columns, and emptied others after them.

    With a stock, play can leave almost any cards, so that a lost line could not be told from a
    forgotten one.
    """
    on_table = {card for column in columns for card in column}
    return [
        rules
        for rules in games
        if top
        and rules.is_one_chain
        and len(columns) < rules.columns
        and all(len(column) <= rules.column_height for column in columns)
        and rules.fixed_starter not in on_table
        and _is_one_chain(rules, [card for card in DECK if card not in on_table], top)
    ]


def _is_one_chain(rules: PileRules, pile: list[Card], top: Card) -> bool:
    """Whether the pile's cards can lie so that each fits on the one beneath it."""
    counts = Counter(card.rank for card in pile)
    for first in [rules.fixed_starter.rank] if rules.fixed_starter else counts:
        touching = [2 * counts[rank] - (rank == first) - (rank == top.rank) for rank in RANKS]
        # Round a ring of odd length, that fixes how often the chain joins each rank to the next.
        joins = [sum(touching[::2]) - sum(touching) // 2]
        for count in touching[:-1]:
            joins.append(count - joins[-1])
        if min(joins) >= 0 and sum(map(bool, joins)) >= len(counts) - 1:
            return True
    return False
