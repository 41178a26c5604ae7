"""Telling a card that was skipped in typing from one that has been played."""

from functools import cache

from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.one_pile.position import PilePosition

MOST_SKIPPED = len(DECK) // 4
"""With more cards missing it is no slip, but a late position or a made-up one."""


def skipped_cards(position: PilePosition) -> list[Card]:
    """The missing cards, if they are few and no play could have put them under the pile's top."""
    rules, present = position.rules, position.cards
    missing = [card for card in DECK if card not in present]
    if position.top is None or not missing or len(missing) > MOST_SKIPPED:
        return missing if len(missing) <= MOST_SKIPPED else []
    first = rules.fixed_starter

    @cache
    def can_lie_under(top: int, ranks: tuple[int, ...], draws: int) -> bool:
        """Each card fits on the one beneath it, unless it was drawn."""
        if not ranks:
            return first is None or top == first.rank
        return any(
            can_lie_under(rank, ranks[:at] + ranks[at + 1 :], draws - (not rules.fits(top, rank)))
            for at, rank in enumerate(ranks)
            if draws or rules.fits(top, rank)
        )

    ranks = tuple(sorted(card.rank for card in missing))
    drawn = rules.stock_size - len(position.stock)
    return (
        [] if position.top != first and can_lie_under(position.top.rank, ranks, drawn) else missing
    )
