"""Cards that no line can reach, found by listing every position that can follow."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import Card
from aiar_desktop.games.one_pile.coach.bits import CardBits, single_bits
from aiar_desktop.games.one_pile.position import PilePosition

MOST_POSITIONS = 200_000

_Layer = dict[tuple[int, int], set[int]]
"""Tables, by the number of cards drawn and the pile's rank."""


class Reach(NamedTuple):
    """Both are empty if no such cards exist, or if there are too many positions to tell."""

    never_played: Card | None = None
    """A card that no line plays."""
    rivals: tuple[Card, ...] = ()
    """Failing that, two cards that no line plays both of."""


def reach_of(position: PilePosition, checkpoint: Checkpoint) -> Reach:
    bits = CardBits(position)
    stuck, tables = _listed(bits, position.stock, checkpoint)
    if not stuck:
        return Reach(rivals=bits.cards(_rivals(bits, tables, checkpoint)))
    foremost = (card for card in single_bits(stuck) if not stuck & bits.over[card])
    return Reach(bits.card_at[min(foremost, key=lambda card: bool(bits.over[card]))])


def _rivals(bits: CardBits, tables: list[Sequence[int]], checkpoint: Checkpoint) -> int:
    """The pair nearest the front, or 0. The emptiest tables rule out the most, so they go first."""
    pairs = [one | other for one, other in combinations(reversed(bits.card_at), 2)]
    for some in reversed(tables):
        checkpoint()
        pairs = [pair for pair in pairs if all(map(pair.__and__, some))]
    covered = sum(card for card, over in bits.over.items() if over)
    return min(pairs if tables else (), key=lambda pair: (pair & covered).bit_count(), default=0)


def _listed(
    bits: CardBits, stock: Sequence[Card], checkpoint: Checkpoint
) -> tuple[int, list[Sequence[int]]]:
    """The cards that no line plays, and every table that can follow; nothing if too many can."""
    layer: _Layer = {(0, bits.top): {bits.table}}
    every: list[Sequence[int]] = []
    unplayed, listed = bits.table, 0
    while layer:
        after: _Layer = defaultdict(set)
        while layer:
            checkpoint()
            (drawn, top), tables = layer.popitem()
            listed += len(tables)
            if listed > MOST_POSITIONS:
                return 0, []
            every.append(array("Q", tables))  # a tenth of the set's memory
            if drawn < len(stock):
                after[drawn + 1, stock[drawn].rank] |= tables
            for rank in bits.neighbours[top]:
                for card in single_bits(bits.of_rank[rank]):
                    with_covers = card | bits.over[card]
                    if played := {t ^ card for t in tables if t & with_covers == card}:
                        after[drawn, rank] |= played
                        unplayed &= ~card
        layer = after
    return unplayed, every
