"""A second opinion in Golf: the best score in each of several made-up orders of the unseen cards.

The network is blind to columns that lock one another, which cost many points in every order. The
trials see those, but they promise too much, since a player does not know the order. So each
estimate is corrected for its bias, and the two are weighted by how far each can be trusted.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_
from typing import cast

import numpy as np

from aiar_desktop.engine.cards import KING, RANKS
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.fair.knowledge import Knowledge
from aiar_desktop.fair.one_pile.states import Options, Table, Values, best_of
from aiar_desktop.solver.answers import Checkpoint
from aiar_desktop.solver.one_pile.golf.states import Tables
from aiar_desktop.solver.one_pile.table_sets import UP_AND_DOWN

_FORESIGHT = 0.75
"""What knowing the order of a full stock is worth, as a share of the spread of the scores."""
_NETWORK_LOW = 0.5
"""With a full stock. The network learnt from its own play, which falls short of the best."""
_NETWORK_OFF, _FORESIGHT_OFF = 1.0, 0.3
"""How far each is typically out: in points, and as a share of the spread."""
_EVENNESS = 0.6
"""The share of the variance of random orders that is left in orders which are spread evenly."""
_TRUST_IN_A_CLEAR = 0.8
_WORK, _OVERHEAD = 4_500_000, 9_000
"""In tables swept: for all the trials of a position, and what each costs beyond its tables."""
_FEWEST, _MOST = 6, 48
_RIVALS, _CLOSE = 2, 0.6
"""How many more options than each move's best are tried, and how near the best they must be."""


def with_trials(
    known: Knowledge, table: Table, options: Options, values: Values, checkpoint: Checkpoint
) -> tuple[Options, Values]:
    """The options that were worth trying, with their values from both opinions."""
    tried = _contenders(options, values)
    options, values = Options(options.states[tried], options.group[tried]), values[tried]
    columns = options.states[:, table.places].reshape(len(tried), table.rules.columns, -1)
    heights = [tuple(each) for each in np.count_nonzero(columns, axis=2).tolist()]
    sweep, unseen = _Sweep(known, checkpoint), len(known.unseen)
    count = _WORK // (sweep.tables.count + _OVERHEAD) // len(set(heights))
    count = min(_MOST, max(_FEWEST, count))
    count -= count % unseen if count > unseen else 0
    orders = list(islice(_orders(sorted(card.rank for card in known.unseen)), count))
    found = {each: [sweep.score(each, order) for order in orders] for each in set(heights)}
    scores = np.array([found[each] for each in heights])

    spread = np.sqrt(scores.var(axis=1, ddof=1).mean())
    doubt = spread**2 * (_EVENNESS / count + _FORESIGHT_OFF**2)
    trust = _NETWORK_OFF**2 / (_NETWORK_OFF**2 + doubt)
    fullness = unseen / table.rules.stock_size
    foresight = _FORESIGHT * fullness**3 * spread  # with half a stock, an eighth is left of it
    by_network = values[:, 0] + _NETWORK_LOW * fullness
    score = trust * (scores.mean(axis=1) - foresight) + (1 - trust) * by_network
    # A trial counts as a whole clear only if it has the worth of its foresight to spare.
    to_spare = (scores + 1 - table.rules.table_size) / (1 + foresight)
    share = _TRUST_IN_A_CLEAR * trust
    clear = share * to_spare.clip(0, 1).mean(axis=1) + (1 - share) * values[:, 1]
    blend = np.stack([score, clear], axis=1).astype(np.float32)
    return options, np.where(table.are_over(options.states)[:, None], values, blend)


def _contenders(options: Options, values: Values) -> list[int]:
    score = values[:, 0]
    leading = score == best_of(values, options.group)[options.group, 0]
    leaders = np.flatnonzero(leading)[np.unique(options.group[leading], return_index=True)[1]]
    close = np.flatnonzero(~leading & (score > score.max() - _CLOSE))
    rivals = close[(-score[close]).argsort(kind="stable")][:_RIVALS]
    return sorted([*leaders, *rivals])


class _Sweep:
    """The solver's sweep over sets of tables, set up once for many orders and with no line kept."""

    def __init__(self, known: Knowledge, checkpoint: Checkpoint) -> None:
        self._rules = rules = cast("PileRules", known.rules)
        self._checkpoint = checkpoint
        self._neighbours = [(), *map(rules.neighbours, RANKS)]
        columns = [pile.face_up for pile in known.piles[: rules.columns]]
        self.tables = Tables(tuple(map(len, columns)))
        self._plays = self.tables.plays_by_rank(columns)
        self._free = [reduce(or_, [free_in for free_in, _ in plays], 0) for plays in self._plays]

    def score(self, heights: Sequence[int], stock: Sequence[int]) -> int:
        """The best from a draw on this table, knowing that the stock has these ranks."""
        reached, untried = 1 << self.tables.number(heights), self._free.copy()
        for drawn, rank in enumerate(stock, 1):
            self._checkpoint()
            reached = self._play_out(reached, rank, untried)
            if reached.bit_length() == self.tables.count:
                return self._rules.table_size + len(stock) - drawn
        return self._rules.table_size - sum(self.tables.heights(self.tables.emptiest(reached)))

    def _play_out(self, reached: int, top: int, untried: list[int]) -> int:
        fitting = [0] * (KING + 1)
        for rank in self._neighbours[top]:
            fitting[rank] = reached
        while any(fitting):
            for rank in UP_AND_DOWN:
                if not fitting[rank]:
                    continue
                tables, fitting[rank] = fitting[rank] & untried[rank], 0
                if not tables:
                    continue
                untried[rank] ^= tables
                after = 0
                for free_in, stride in self._plays[rank]:
                    if playing := tables & free_in:
                        after = after | playing << stride if after else playing << stride
                reached |= after
                for other in self._neighbours[rank]:
                    fitting[other] = fitting[other] | after if fitting[other] else after
        return reached


def _orders(ranks: Sequence[int]) -> Iterator[list[int]]:
    """In squares, after Williams, that spread each card evenly over places and over neighbours."""
    dice, size = Dice("trials"), len(ranks)
    steps = [(at + 1) // 2 * (1 if at % 2 else -1) for at in range(size)]
    while True:
        cards = dice.shuffled(ranks)
        for first in dice.shuffled(range(size)):
            yield [cards[(first + step) % size] for step in steps]
