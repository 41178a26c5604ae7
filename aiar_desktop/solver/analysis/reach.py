"""Cards that no line can reach, found by listing every position that can follow."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from aiar_desktop.engine.cards import ACE, Card
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.analysis.bits import CardBits, single_bits
from aiar_desktop.solver.analysis.blocking import tally_of
from aiar_desktop.solver.answers import Checkpoint
from aiar_desktop.solver.chain import ring

MOST_POSITIONS = 200_000

Pile = TypeVar("Pile")
"""All but the table that decides what can follow."""
_DRAWN = 0
"""In the place of a rank: no card leaves the table."""


def never_played(position: Position, checkpoint: Checkpoint) -> tuple[Card, ...]:
    """A card that no line plays, and one beneath it if there is any. Empty if none is known."""
    bits, stock = CardBits(position), position.stock

    def steps(pile: tuple[int, int]) -> Iterable[tuple[int, tuple[int, int]]]:
        drawn, top = pile
        yield from ((rank, (drawn, rank)) for rank in bits.neighbours[top])
        if drawn < len(stock):
            yield _DRAWN, (drawn + 1, stock[drawn].rank)

    stuck = _unplayed(bits, (0, bits.top), steps, checkpoint)
    pairs = (
        bits.cards(card) + bits.cards(sum(b for b, over in bits.over.items() if over & card))[:1]
        for card in _foremost(bits, stuck)
    )
    return max(pairs, key=len, default=())


def only_played_at_a_loss(position: Position, checkpoint: Checkpoint) -> Card | None:
    """A card that no line plays while the counts of the ranks still allow a win."""
    bits, hopeful = CardBits(position), cache(ring.possible_ends)

    def steps(tally: int) -> Iterable[tuple[int, int]]:
        for step in ring.STEPS[tally >> ring.TOP_SHIFT]:
            if hopeful(tally + step.change):
                yield step.rank + ACE, tally + step.change

    tally = tally_of(position)
    stuck = 0 if tally is None else _unplayed(bits, tally, steps, checkpoint)
    return next((bits.card_at[card] for card in _foremost(bits, stuck)), None)


def _foremost(bits: CardBits, cards: int) -> list[int]:
    """Those of the cards that none of the others covers, the ones that are free already first."""
    found = (card for card in single_bits(cards) if not cards & bits.over[card])
    return sorted(found, key=lambda card: bool(bits.over[card]))


def _unplayed(
    bits: CardBits,
    start: Pile,
    steps: Callable[[Pile], Iterable[tuple[int, Pile]]],
    checkpoint: Checkpoint,
) -> int:
    """The cards that no line plays; none if there are too many positions to tell."""
    layer: dict[Pile, set[int]] = {start: {bits.table}}
    unplayed, listed = bits.table, 0
    while layer and unplayed:
        after: dict[Pile, set[int]] = defaultdict(set)
        for pile, tables in layer.items():
            checkpoint()
            listed += len(tables)
            if listed > MOST_POSITIONS:
                return 0
            for rank, then in steps(pile):
                if rank == _DRAWN:
                    after[then] |= tables
                for card in single_bits(bits.of_rank[rank]):
                    with_covers = card | bits.over[card]
                    if played := {t ^ card for t in tables if t & with_covers == card}:
                        after[then] |= played
                        unplayed &= ~card
        layer = after
    return unplayed
