"""A search for a chain that moves whole sets of tables at a time.

Tables with the same tally differ only in *which* cards of each rank were played, so they share
all reasoning about ranks. The search keeps them in one group, and sweeps from the first move to
the last again and again, each time taking more of the groups that wait at each depth. An early,
narrow sweep finds most wins; when nothing is left waiting, the loss is proved.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush

from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.ring import FIELD, FIELD_BITS, STEPS, TOP_SHIFT, ZERO
from aiar_desktop.games.one_pile.solver.chain.memory import GROUP_COST, Proved
from aiar_desktop.games.one_pile.solver.chain.table import WORTH_SHIFT

_SLICE = 1000
"""Roughly how many tables a search visits before it pauses."""

# The rest only order the search. They cannot change a verdict.
_FIRST_WIDTH, _WIDENING, _WIDTH_ADDED = 3.0, 1.1, 0.5
_FIRST_TABLES, _MORE_TABLES, _MOST_TABLES = 14, 1.3, 1000
_LATE_BIAS = 2.5
"""Mistakes show late, so the later moves get more of a sweep's width."""
_EVENNESS_WORTH, _SIZE_WORTH, _LEFTOVER_PENALTY = 5, 2, 50


@dataclass(slots=True)
class _Group:
    tables: set[int]
    ends: int
    stuck: int
    evenness: int
    """Grows by the floor of each edge crossed: high when the plentiful ranks were spent first."""
    step: ring.RingStep
    """One that leads here."""


_Queue = list[tuple[int, int]]
"""A heap of the tallies of waiting groups, each after its promise, negated."""


class Search:
    """For a chain whose first rank is among `openings` and whose last is among `ends`."""

    def __init__(
        self,
        proved: Proved,
        heights: Sequence[int],
        openings: int = ring.ANY_RANK,
        ends: int = ring.ANY_RANK,
    ) -> None:
        self.layout = proved.layout
        self.start = self.layout.table(heights)
        self.cards = sum(heights)
        self.openings, self._ends = openings, ends & self.layout.last_ranks(heights)
        self.work = 0
        """Counted in tables taken up."""
        self.line: list[int] | None = None
        """Once it has finished: the places of a winning line, or None for a loss."""
        self._proved, self._heights = proved, heights
        self._waiting: dict[int, _Group] = {}
        self._seen: dict[int, set[int]] = {}

    def narrow(self, openings: int, ends: int) -> None:
        """Rule out ranks with which no win begins or ends. Openings already made stay made."""
        self.openings &= openings
        self._ends &= ends

    def run(self) -> Iterator[bool]:
        """Yields True every millisecond or so, until it has finished."""
        waiting, won = self._waiting, self._proved.won
        queues = [self._open(), *([] for _ in range(self.cards - 1))]
        shares = [(depth / self.cards) ** _LATE_BIAS for depth in range(1, self.cards + 1)]
        width, most_tables, pause_at = _FIRST_WIDTH, _FIRST_TABLES, _SLICE
        while waiting:
            for queue, share, next_queue in zip(queues, shares, [*queues[1:], None], strict=True):
                room = width * share
                while queue and room >= 0:
                    rating, tally = heappop(queue)
                    if (group := waiting.pop(tally, None)) is None:
                        continue  # it was queued twice
                    tables = self._take_up(tally, group)
                    if len(tables) > most_tables:
                        self._put_back(tally, group, tables, most_tables)
                        heappush(queue, (rating + _LEFTOVER_PENALTY, tally))
                    if tables:
                        if next_queue is None:
                            return self._win_through(tally, tables[0])
                        if tally in won and (known := won[tally].keys() & tables):
                            return self._win_through(tally, min(known))
                        self._play_on(tally, group, tables, next_queue)
                        room -= 1
                    if self.work > pause_at:
                        pause_at = self.work + _SLICE
                        yield True
            width = width * _WIDENING + _WIDTH_ADDED
            most_tables = min(int(most_tables * _MORE_TABLES), _MOST_TABLES)
        self._proved.add_lost(self._seen)

    def _open(self) -> _Queue:
        queue: _Queue = []
        counts = self.layout.counts(self._heights)
        for rank in ring.ranks_in(self.openings):
            if tables := self.layout.after_playing(self.start, rank):
                counts[rank] -= 1
                if (tally := ring.tally_of(counts, rank)) is not None:
                    any_step = STEPS[rank - 1][0]
                    self._waiting[tally] = _Group(tables, ring.possible_ends(tally), 0, 0, any_step)
                    heappush(queue, (-(max(tables) >> WORTH_SHIFT), tally))
                counts[rank] += 1
        return queue

    def _take_up(self, tally: int, group: _Group) -> list[int]:
        """Count a group's tables as seen. Returns those that are new and not plainly lost."""
        tables = group.tables
        self.work += GROUP_COST + len(tables)
        group.ends = ends = group.ends & self._ends
        if not ends:
            return []
        # At a tally's first visit the group's own set becomes the set seen, which saves a copy.
        if (seen := self._seen.setdefault(tally, tables)) is not tables:
            tables -= seen
            seen |= tables
        if tally in self._proved.lost:
            tables = tables - self._proved.lost[tally]
        group.stuck = stuck = group.stuck | self._proved.cuts.stuck_after(group.step, tally, ends)
        return [table for table in tables if not table & stuck] if stuck else [*tables]

    def _put_back(self, tally: int, group: _Group, tables: list[int], most: int) -> None:
        """Leave only the best in `tables`. The others wait again."""
        tables.sort(reverse=True)
        group.tables = set(tables[most:])
        del tables[most:]
        self._seen[tally] -= group.tables
        self._waiting[tally] = group

    def _play_on(self, tally: int, group: _Group, tables: list[int], queue: _Queue) -> None:
        layout = self.layout
        for step in STEPS[tally >> TOP_SHIFT]:
            cards, plays = layout.cards_of[step.rank], layout.plays_of[step.rank]
            after = {table + play for table in tables for play in plays[table & cards]}
            if not after:
                continue
            stepped = tally + step.change
            if child := self._waiting.get(stepped):
                child.tables |= after
                child.stuck |= group.stuck
            else:
                field, ends = stepped >> FIELD_BITS * step.edge & FIELD, group.ends
                if field <= ZERO and not (ends := ends & ring.possible_ends(stepped)):
                    continue
                child = _Group(after, ends, group.stuck, group.evenness + field, step)
                self._waiting[stepped] = child
            promise = (
                _EVENNESS_WORTH * child.evenness + _SIZE_WORTH * len(child.tables).bit_length()
            )
            heappush(queue, (-promise - (max(after) >> WORTH_SHIFT), stepped))

    def _win_through(self, tally: int, table: int) -> None:
        self.line = self._proved.line_from(tally, table)
        while table != self.start:
            place, tally, table = self._move_before(tally, table)
            self.line.insert(0, place)

    def _move_before(self, tally: int, table: int) -> tuple[int, int, int]:
        top = tally >> TOP_SHIFT
        for place in self.layout.places_of[top]:
            before = table - self.layout.change_at[place]
            if before >> place & 1:
                for way, back in enumerate(STEPS[top]):
                    earlier = tally - STEPS[back.rank][1 - way].change
                    if before == self.start or before in self._seen.get(earlier, ()):
                        return place, earlier, before
        raise AssertionError("every table visited was reached from another")
