"""Changes that alter how a deal looks and not how hard it is."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from aiar_desktop.engine.cards import ACE, DECK, RANKS, Card
from aiar_desktop.engine.dice import Dice

if TYPE_CHECKING:
    from aiar_desktop.games.one_pile.rules import PileRules


@cache
def rank_symmetries(rules: "PileRules") -> list[dict[int, int]]:
    """The rotations and reflections of the ranks that leave the rules as they are."""
    candidates = (
        {rank: (way * (rank - ACE) + shift) % len(RANKS) + ACE for rank in RANKS}
        for way in (1, -1)
        for shift in range(len(RANKS))
    )
    fixed = [rules.fixed_starter.rank] if rules.fixed_starter else []
    return [
        new
        for new in candidates
        if all(rules.fits(new[rank], new[rank + 1]) for rank in RANKS[:-1])
        and all(new[rank] == rank for rank in fixed)
    ]


def disguise(rules: "PileRules", dice: Dice) -> tuple[dict[Card, Card], Sequence[int]]:
    """The card that stands in for each card, and the new order of the columns."""
    new_rank = dice.choice(rank_symmetries(rules))
    loose = [card for card in DECK if card != rules.fixed_starter]
    new: dict[Card, Card] = {}
    for rank in RANKS:
        old_cards = [card for card in loose if card.rank == rank]
        new_cards = dice.shuffled(card for card in loose if card.rank == new_rank[rank])
        new.update(zip(old_cards, new_cards, strict=True))
    orders = rules.symmetries
    return new, dice.choice(orders) if orders else dice.shuffled(range(rules.columns))
