"""Cards that no line can reach, found by listing every position that can follow."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeVar

from aiar_desktop.engine.cards import ACE, Card
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Checkpoint
from aiar_desktop.solver.one_pile.analysis.bits import CardBits, single_bits
from aiar_desktop.solver.one_pile.analysis.blocking import tally_of
from aiar_desktop.solver.one_pile.chain import ring

MOST_POSITIONS = 200_000

Pile = TypeVar("Pile")
"""All but the table that decides what can follow."""
_DRAWN = 0
"""In the place of a rank: no card leaves the table."""


class Reach(NamedTuple):
    """Both are empty if no such cards exist, or if there are too many positions to tell."""

    never_played: tuple[Card, ...] = ()
    """A card that no line plays, and one beneath it if there is any."""
    rivals: tuple[Card, ...] = ()
    """Failing that, two cards that no line plays both of."""


def reach_of(position: PilePosition, checkpoint: Checkpoint) -> Reach:
    bits, stock = CardBits(position), position.stock

    def steps(pile: tuple[int, int]) -> Iterable[tuple[int, tuple[int, int]]]:
        drawn, top = pile
        yield from ((rank, (drawn, rank)) for rank in bits.neighbours[top])
        if drawn < len(stock):
            yield _DRAWN, (drawn + 1, stock[drawn].rank)

    stuck, tables = _listed(bits, (0, bits.top), steps, checkpoint)
    if not stuck:
        return Reach(rivals=bits.cards(_rivals(bits, tables, checkpoint)))
    pairs = (
        bits.cards(card) + bits.cards(sum(b for b, over in bits.over.items() if over & card))[:1]
        for card in _foremost(bits, stuck)
    )
    return Reach(never_played=max(pairs, key=len))


def _rivals(bits: CardBits, tables: list[Sequence[int]], checkpoint: Checkpoint) -> int:
    """The pair nearest the front, or 0. The emptiest tables rule out the most, so they go first."""
    pairs = [one | other for one, other in combinations(reversed(bits.card_at), 2)]
    for some in reversed(tables):
        checkpoint()
        pairs = [pair for pair in pairs if all(map(pair.__and__, some))]
    covered = sum(card for card, over in bits.over.items() if over)
    return min(pairs if tables else (), key=lambda pair: (pair & covered).bit_count(), default=0)


def only_played_at_a_loss(position: PilePosition, checkpoint: Checkpoint) -> Card | None:
    """A card that no line plays while the counts of the ranks still allow a win."""
    bits, hopeful = CardBits(position), cache(ring.possible_ends)

    def steps(tally: int) -> Iterable[tuple[int, int]]:
        for step in ring.STEPS[tally >> ring.TOP_SHIFT]:
            if hopeful(tally + step.change):
                yield step.rank + ACE, tally + step.change

    tally = tally_of(position)
    stuck = 0 if tally is None else _listed(bits, tally, steps, checkpoint)[0]
    return next((bits.card_at[card] for card in _foremost(bits, stuck)), None)


def _foremost(bits: CardBits, cards: int) -> list[int]:
    """Those of the cards that none of the others covers, the ones that are free already first."""
    found = (card for card in single_bits(cards) if not cards & bits.over[card])
    return sorted(found, key=lambda card: bool(bits.over[card]))


def _listed(
    bits: CardBits,
    start: Pile,
    steps: Callable[[Pile], Iterable[tuple[int, Pile]]],
    checkpoint: Checkpoint,
) -> tuple[int, list[Sequence[int]]]:
    """The cards that no line plays, and every table that can follow; nothing if too many can."""
    layer: dict[Pile, set[int]] = {start: {bits.table}}
    every: list[Sequence[int]] = []
    unplayed, listed = bits.table, 0
    while layer:
        after: dict[Pile, set[int]] = defaultdict(set)
        while layer:
            checkpoint()
            pile, tables = layer.popitem()
            listed += len(tables)
            if listed > MOST_POSITIONS:
                return 0, []
            every.append(array("Q", tables))  # a tenth of the set's memory
            for rank, then in steps(pile):
                if rank == _DRAWN:
                    after[then] |= tables
                for card in single_bits(bits.of_rank[rank]):
                    with_covers = card | bits.over[card]
                    if played := {t ^ card for t in tables if t & with_covers == card}:
                        after[then] |= played
                        unplayed &= ~card
        layer = after
    return unplayed, every
