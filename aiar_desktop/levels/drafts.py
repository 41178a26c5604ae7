"""A deal in the making: a winning chain, and which column each of its cards lies in.

A card is named by its turn in the chain. Earlier turns always lie in front of later ones, so
every draft can be won, however it is altered.
"""

from collections.abc import Sequence

from aiar_desktop.engine.cards import ACE, DECK, Card, Move
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.solver.chain import ring

FEWEST_TURNS = 6
"""A chain that changes direction less often than this is little more than laps of the ranks."""

_NEARBY = 15
"""How many turns away a loop of the chain may be moved."""


class Chain:
    """Ranks counted from 0, in the order that wins, with each card's kin as sets of turns."""

    def __init__(self, rules: Rules, ranks: list[int]) -> None:
        self.rules = rules
        self.ranks = ranks
        cards_of = [0] * ring.SIZE
        for turn, rank in enumerate(ranks):
            cards_of[rank] |= 1 << turn
        fitting = [cards_of[up.rank] | cards_of[down.rank] for up, down in ring.STEPS]
        starter = rules.fixed_starter
        self.fit_first = fitting[starter.rank - ACE] if starter else (1 << len(ranks)) - 1
        self.fit_on = [fitting[rank] for rank in ranks]
        self.same_rank = [cards_of[rank] for rank in ranks]


class Draft:
    def __init__(self, chain: Chain, columns: list[list[int]]) -> None:
        self.chain = chain
        self.columns = columns
        """Turns, the free card last."""

    def deal(self) -> Position:
        rules = self.chain.rules
        deck = [card for card in DECK if card != rules.fixed_starter]
        cards: list[Card] = []
        for rank in self.chain.ranks:
            cards.append(next(card for card in deck if card.rank - ACE == rank))
            deck.remove(cards[-1])
        columns = tuple(tuple(cards[turn] for turn in column) for column in self.columns)
        return Position(rules, columns, rules.fixed_starter)

    def with_cards_swapped(self, troublemakers: list[int], dice: Dice) -> "Draft":
        """Trade a card, or all those beneath some height, between two columns."""
        columns = list(self.columns)
        one = dice.below(len(columns))
        if troublemakers and dice.below(2):
            turn = troublemakers[dice.below(len(troublemakers))]
            one = next(index for index, column in enumerate(columns) if turn in column)
        other = (one + 1 + dice.below(len(columns) - 1)) % len(columns)
        left, right = list(columns[one]), list(columns[other])
        here = dice.below(len(left))
        if here and not dice.below(3):
            left[:here], right[:here] = right[:here], left[:here]
        else:
            there = here if dice.below(2) else dice.below(len(right))
            left[here], right[there] = right[there], left[here]
        columns[one], columns[other] = sorted(left, reverse=True), sorted(right, reverse=True)
        return Draft(self.chain, columns)

    def with_chain_rerouted(self, dice: Dice) -> "Draft | None":
        """Reverse or move a loop of the chain: a stretch that returns to the rank it left."""
        ranks = self.chain.ranks
        start = dice.below(len(ranks))
        returns = [turn for turn in range(start + 1, len(ranks)) if ranks[turn] == ranks[start]]
        if not returns:
            return None
        end = dice.choice(returns)
        order = list(range(len(ranks)))
        if dice.below(5) < 2:
            order[start + 1 : end] = order[end - 1 : start : -1]
        else:
            loop = order[start + 1 : end + 1]
            del order[start + 1 : end + 1]
            nearby = range(max(0, start - _NEARBY), min(len(order), start + _NEARBY))
            at = dice.choice(nearby)
            joins = [
                index + 1 for index, turn in enumerate(loop) if ranks[turn] == ranks[order[at]]
            ]
            if not joins:
                return None
            join = dice.choice(joins)
            order[at + 1 : at + 1] = loop[join:] + loop[:join]
        rerouted = [ranks[turn] for turn in order]
        if rerouted == ranks or _turns(rerouted) < FEWEST_TURNS:
            return None
        new_turn = {old: new for new, old in enumerate(order)}
        columns = [sorted([new_turn[old] for old in col], reverse=True) for col in self.columns]
        return Draft(Chain(self.chain.rules, rerouted), columns)


def first_draft(rules: Rules, dice: Dice, turn_one_in: int) -> Draft:
    """A random chain that turns about once in so many cards, dealt evenly into the columns."""
    ranks: list[int] = []
    while _turns(ranks) < FEWEST_TURNS:
        ranks = _random_chain(dice, turn_one_in)[-rules.table_size :]
    columns: list[list[int]] = [[] for _ in range(rules.columns)]
    for first in range(0, rules.table_size, rules.columns):
        for offset, column in enumerate(dice.shuffled(columns)):
            column.insert(0, first + offset)
    return Draft(Chain(rules, ranks), columns)


def draft_of(deal: Position, winning_line: Sequence[Move]) -> Draft:
    ranks = [card.rank - ACE for card in winning_line if isinstance(card, Card)]
    columns = [[winning_line.index(card) for card in column] for column in deal.columns]
    return Draft(Chain(deal.rules, ranks), columns)


def _random_chain(dice: Dice, turn_one_in: int) -> list[int]:
    """The whole deck, starting from an Ace."""
    counts = [len(DECK) // ring.SIZE - (rank == 0) for rank in range(ring.SIZE)]
    tally = ring.tally_of(counts, 0)
    assert tally is not None
    ranks, way = [0], dice.below(2)
    while len(ranks) < len(DECK):
        if not dice.below(turn_one_in):
            way = 1 - way
        if not ring.possible_ends(tally + ring.STEPS[ranks[-1]][way].change):
            way = 1 - way
        step = ring.STEPS[ranks[-1]][way]
        tally += step.change
        ranks.append(step.rank)
    return ranks


def _turns(ranks: Sequence[int]) -> int:
    return sum(ranks[turn] == ranks[turn + 2] for turn in range(len(ranks) - 2))
