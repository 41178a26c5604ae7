"""Changes that alter how a deal looks and not how hard it is."""

from functools import cache

from aiar_desktop.engine.cards import ACE, DECK, RANKS, Card
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules


@cache
def rank_symmetries(rules: Rules) -> list[dict[int, int]]:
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


def disguised(deal: Position, dice: Dice) -> Position:
    """The same puzzle with other ranks, suits and order of columns."""
    new_rank = dice.choice(rank_symmetries(deal.rules))
    loose = [card for card in DECK if card != deal.rules.fixed_starter]
    new: dict[Card, Card] = {}
    for rank in RANKS:
        old_cards = [card for card in loose if card.rank == rank]
        new_cards = dice.shuffled(card for card in loose if card.rank == new_rank[rank])
        new.update(zip(old_cards, new_cards, strict=True))
    orders = deal.rules.symmetries
    order = dice.choice(orders) if orders else dice.shuffled(range(len(deal.columns)))
    return Position(
        deal.rules,
        tuple(tuple(new[card] for card in deal.columns[at]) for at in order),
        deal.top and new.get(deal.top, deal.top),
        tuple(new[card] for card in deal.stock),
    )
