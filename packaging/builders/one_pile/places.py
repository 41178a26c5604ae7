"""The rules of a one-pile game as tables, for the simulated players. They are read off the engine.

A *place* is a card's index with the columns laid end to end, and a set of places is an integer
with one bit for each. Ranks count from 0.
"""

from functools import cache
from itertools import islice, permutations

from aiar_desktop.engine.cards import ACE, DECK, RANKS
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules


def ranks_of(start: PilePosition) -> list[int]:
    return [card.rank - ACE for card in start.table_cards]


def fitting_places(start: PilePosition) -> list[int]:
    """For each rank on the pile, the places whose cards fit. The last entry is for this pile."""
    places = dict.fromkeys(RANKS, 0)
    for place, card in enumerate(start.table_cards):
        places[card.rank] |= 1 << place
    first = sum(1 << place for place, card in enumerate(start.table_cards) if start.fits(card))
    return [*(sum(places[rank] for rank in ranks) for ranks in _neighbours(start.rules)), first]


def coverings(start: PilePosition) -> tuple[tuple[int, int], ...]:
    """Each pair of places of which the second lies directly on the first."""
    return _coverings(start.rules, tuple(map(len, start.columns)))


@cache
def _neighbours(rules: PileRules) -> list[tuple[int, ...]]:
    return [rules.neighbours(rank) for rank in RANKS]


@cache
def _coverings(rules: PileRules, heights: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    deck = iter(DECK)
    columns = [tuple(islice(deck, height)) for height in heights]

    def blocks(low: int, high: int) -> bool:
        pair = (DECK[low], DECK[high])
        only = tuple(tuple(card for card in column if card in pair) for column in columns)
        return DECK[low] not in PilePosition(rules, only).free_cards

    places = range(sum(heights))
    pairs = {pair for pair in permutations(places, 2) if blocks(*pair)}
    return tuple(
        (low, high)
        for low, high in sorted(pairs)
        if not any((low, between) in pairs and (between, high) in pairs for between in places)
    )
