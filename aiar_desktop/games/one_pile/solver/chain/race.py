"""Searches for a chain from its first card and from its last, and shares the time between them.

A chain read backwards clears the upturned columns. One of its two ends usually offers far fewer
choices than the other, and the search that starts there is far cheaper.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain
from math import log
from operator import attrgetter, or_

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.solver.chain.memory import Proved
from aiar_desktop.games.one_pile.solver.chain.search import Search
from aiar_desktop.games.one_pile.solver.chain.table import TABLE_BITS, ChainTable

_NEIGHBOURS = [(up.rank, down.rank) for up, down in ring.STEPS]
_USUAL_GROWTH = 1.4
"""Of the number of positions, from one move to the next."""


class Scout:
    """Plays all lines in step. Above its own bits, each table is tagged with its opening rank."""

    def __init__(self, layout: ChainTable, table: int, openings: int) -> None:
        self._ranks = list(zip(_NEIGHBOURS, layout.cards_of, layout.plays_of, strict=True))
        self._by_top: list[set[int]] = [set() for _ in range(ring.SIZE)]
        for rank in ring.ranks_in(openings):
            self._by_top[rank] = layout.after_playing(table + (1 << TABLE_BITS + rank), rank)
        self.depth = 1
        self.width = sum(map(len, self._by_top))
        """How many positions lie at that depth."""

    def advance(self) -> None:
        by_top = self._by_top
        self._by_top = [
            {
                table + play
                for table in (*by_top[up], *by_top[down])
                for play in plays[table & cards]
            }
            for (up, down), cards, plays in self._ranks
        ]
        self.depth += 1
        self.width = sum(map(len, self._by_top))

    @property
    def openings(self) -> int:
        """The ranks that begin a line this long."""
        return reduce(or_, chain.from_iterable(self._by_top), 0) >> TABLE_BITS

    @property
    def breadth(self) -> float:
        """The width, in a form that can be compared between scouts at different depths."""
        return log(self.width + 1, _USUAL_GROWTH) - self.depth


MOST_WORK = 1_000_000
"""For the searches of one position. They keep all that they visit, so this bounds their memory."""

# These only share out the time. They cannot change a verdict.
_HEAD_START = 4000
_FIRST_SCOUTING, _MOST_SCOUTING = 150, 2400
_SEARCH_PER_WIDTH = 60


class TooLargeError(Exception):
    """The searches reached MOST_WORK."""


def find_chain(
    proved: Proved, heights: Sequence[int], top: int | None, checkpoint: Checkpoint
) -> list[int] | None:
    """The places of a winning line, or None for a loss."""
    fitting = ring.ANY_RANK if top is None else sum(1 << step.rank for step in ring.STEPS[top])
    forwards = Search(proved, heights, openings=fitting)
    runs = {forwards: forwards.run()}
    # A card on the pile makes the front a narrow end, and most such positions need little more.
    while top is not None and forwards.work < _HEAD_START:
        checkpoint()
        if not next(runs[forwards], False):
            return forwards.line

    upturned, our_place = proved.layout.upturned(heights)
    backwards = Search(Proved(upturned), heights, ends=fitting)
    runs[backwards] = backwards.run()
    for search in _turns(forwards, backwards):
        checkpoint()
        if not next(runs[search], False):
            if search is backwards and search.line:
                return [our_place[place] for place in reversed(search.line)]
            return search.line
        if forwards.work + backwards.work > MOST_WORK:
            break
    raise TooLargeError


def _turns(forwards: Search, backwards: Search) -> Iterator[Search]:
    """Whose turn it is. The longer the searches take, the further the scouts are sent."""
    front, back = (Scout(each.layout, each.start, each.openings) for each in (forwards, backwards))
    width = _FIRST_SCOUTING
    while True:
        _send([front, back], min(width, _MOST_SCOUTING), forwards.cards)
        firsts, lasts = front.openings, back.openings
        forwards.narrow(firsts, lasts)
        backwards.narrow(lasts, firsts)
        narrower = forwards if front.breadth <= back.breadth else backwards
        while forwards.work + backwards.work < _SEARCH_PER_WIDTH * width:
            yield narrower
        width *= 2


def _send(scouts: list[Scout], width: int, cards: int) -> None:
    """Until each is that wide, or one has run out of moves or of cards."""
    while 0 < (narrowest := min(scouts, key=attrgetter("width"))).width < width:
        if narrowest.depth == cards:
            return
        narrowest.advance()
