"""A second opinion in Golf: the best score in each of several made-up orders of the unseen cards.

The network is blind to columns that lock one another, which cost many points in every order. The
trials see those, but they promise too much, since a player does not know the order. So each
estimate is corrected for its bias, and the two are weighted by how far each can be trusted.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import prod
from typing import cast

import numpy as np

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.odds.states import LEFT, Options, Table, Values, best_of
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.games.one_pile.solver.golf import best_score

_NETWORK_LOW = {False: 1.0, True: 0.5}
"""With a full stock, by whether King and Ace join. It learnt from play that is not the best."""
_FORESIGHT = 2.6
"""What knowing the stock's order is worth at the deal, in roots of the spread of the scores."""
_FORESIGHT_OFF = 0.4
"""How far that is typically out, as a share of the spread. The network is out by about a point."""
_TRUST_IN_A_GAP = 0.38
"""Most of the network's error is common to all options, so it counts for more between them."""
_TRUST_IN_A_CLEAR = 0.8
_WORK, _OVERHEAD = 3_300_000, 9_000
"""In tables swept: for all the trials of a position, and what each costs beyond its tables."""
_FEWEST, _MOST = 6, 48
_RIVALS, _CLOSE = 2, 0.6
"""How many more options than each move's best are tried, and how near the best they must be."""


def with_trials(
    seen: Seen, table: Table, options: Options, values: Values, checkpoint: Checkpoint
) -> tuple[Options, Values]:
    """The options that were worth trying, with their values from both opinions."""
    tried = _contenders(options, values)
    options, values = Options(options.states[tried], options.group[tried]), values[tried]
    columns = options.states[:, table.places].reshape(len(tried), table.rules.columns, -1)
    heights = [tuple(each) for each in np.count_nonzero(columns, axis=2).tolist()]
    unseen = len(seen.unseen)
    count = _WORK // sum(prod(height + 1 for height in each) + _OVERHEAD for each in set(heights))
    count = min(_MOST, max(_FEWEST, count))
    count -= count % unseen if count > unseen else 0
    orders = list(islice(orders_of(sorted(seen.unseen)), count))
    found = {each: _scores(seen, each, orders, checkpoint) for each in set(heights)}
    scores = np.array([found[each] for each in heights])

    spread = np.sqrt(scores.var(axis=1, ddof=1).mean())
    doubt = spread**2 * (1 / count + _FORESIGHT_OFF**2)
    trust = 1 / (1 + doubt)
    fullness = unseen / table.rules.stock_size
    still_to_clear = options.states[:, LEFT].mean() / table.rules.table_size
    foresight = _FORESIGHT * fullness * still_to_clear**3 * np.sqrt(spread)
    by_network = values[:, 0] + _NETWORK_LOW[table.rules.wraps] * fullness
    surprise = scores.mean(axis=1) - foresight - by_network
    score = by_network + trust * surprise.mean() + _TRUST_IN_A_GAP * (surprise - surprise.mean())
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


def _scores(
    seen: Seen, heights: Sequence[int], orders: list[list[Card]], checkpoint: Checkpoint
) -> list[int]:
    """The best from a draw on the table with these heights, for each order of the stock."""
    rules = cast("PileRules", seen.rules)
    columns = tuple(
        seen.face_up_in(name)[:height] for name, height in zip(seen.piles, heights, strict=False)
    )
    trials = (PilePosition(rules, columns, top, tuple(stock)) for top, *stock in orders)
    return [best_score(trial, checkpoint) for trial in trials]


def orders_of(unseen: Sequence[Card]) -> Iterator[list[Card]]:
    """In squares, after Williams, that spread each card evenly over places and over neighbours."""
    dice, size = Dice("trials"), len(unseen)
    steps = [(at + 1) // 2 * (1 if at % 2 else -1) for at in range(size)]
    while True:
        cards = dice.shuffled(unseen)
        for first in dice.shuffled(range(size)):
            yield [cards[(first + step) % size] for step in steps]
