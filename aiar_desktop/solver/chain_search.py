"""A search for a chain that moves whole sets of tables at a time.

Tables with the same tally differ only in *which* cards of each rank were played, so they share
all reasoning about ranks. The search keeps them in one group, and sweeps from the first move to
the last again and again, each time taking more of the groups that wait at each depth. An early,
narrow sweep finds most wins; when nothing is left waiting, the loss is proved.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from aiar_desktop.solver import ring
from aiar_desktop.solver.chain_layout import FREE_CARDS, PLACES, Layout
from aiar_desktop.solver.cuts import Cuts

MOST_REMEMBERED = 300_000
"""How many lost tables are kept between searches. Forgetting them costs time and nothing else."""

_SLICE = 1000
"""Roughly how many tables a search visits before it hands control back."""
_GROUP_COST = 12
"""A group's own share of time and memory, counted in tables."""

# The rest only order the search, and were tuned on deals 1 to 300. They cannot change a verdict.
_WIDENING = 1.2
_FIRST_TABLES, _MORE_TABLES, _MOST_TABLES = 6, 1.5, 1500
_LEFTOVER_PENALTY = 4

Search = Generator[int, None, list[int] | None]
"""Yields how many tables it holds; returns the places of a winning line, or None for a loss."""


_by_promise = attrgetter("promise")


@dataclass(slots=True, eq=False)
class _Group:
    tally: int
    ends: int
    evenness: int = 0
    """Grows by the floor of each edge crossed: high when the plentiful ranks were spent first."""
    stuck: int = 0
    step: ring.Step | None = None
    """The step that led here, until its cuts have been added to `stuck`."""
    promise: float = 0
    waiting: set[int] = field(default_factory=set)
    seen: set[int] = field(default_factory=set)


class Chains:
    """Searches in one layout, and what they have proved."""

    def __init__(self, layout: Layout, ends: int = ring.ANY_END) -> None:
        self.layout = layout
        self.ends = ends
        self.cuts = Cuts(layout)
        self.lost: dict[int, set[int]] = {}
        """Tables by tally."""
        self.won: dict[int, dict[int, int]] = {}
        """By tally and table, the place of a winning move."""
        self._lost_size = 0

    def search(self, heights: Sequence[int], top: int | None) -> Search:
        return _Search(self, heights, top).run()

    def add_lost(self, tables_by_tally: dict[int, set[int]]) -> None:
        for tally, tables in tables_by_tally.items():
            if tables:
                self._lost_size += _GROUP_COST + len(tables)
                tables.update(self.lost.get(tally, ()))
                self.lost[tally] = tables
        if self._lost_size > MOST_REMEMBERED:
            self.lost, self._lost_size = {}, 0

    def add_won(self, tally: int, table: int, line: list[int]) -> None:
        for place in line:
            self.won.setdefault(tally, {})[table] = place
            tally, table = self._after(tally, table, place)

    def known_line(self, tally: int, table: int) -> list[int]:
        """The way on from a table that is empty, or is in `won`."""
        line = []
        while table & FREE_CARDS:
            line.append(self.won[tally][table])
            tally, table = self._after(tally, table, line[-1])
        return line

    def _after(self, tally: int, table: int, place: int) -> tuple[int, int]:
        up, down = ring.STEPS[tally >> ring.TOP_SHIFT]
        step = up if up.rank == self.layout.rank_at[place] else down
        return tally + step.change, table + self.layout.change_at[place]


class _Search:
    def __init__(self, chains: Chains, heights: Sequence[int], top: int | None) -> None:
        self._chains = chains
        self._layout = layout = chains.layout
        self._groups: dict[int, _Group] = {}
        self._waiting: list[list[_Group]] = [[] for _ in range(sum(heights) + 1)]
        """For each number of moves made, the groups with tables to visit."""
        self._held = 0
        self._openings: dict[int, list[int]] = {}
        """For each table that the search starts from, the moves that led to it."""

        table, counts = layout.table(heights), layout.counts(heights)
        columns = [places for places in layout.places(heights) if places]
        ends = chains.ends & sum({1 << layout.rank_at[places[0]] for places in columns})
        if top is not None:
            self._start(ring.tally_of(counts, top), ends, table, [])
            return
        for *_, place in columns:
            rank = layout.rank_at[place]
            left = [count - (other == rank) for other, count in enumerate(counts)]
            self._start(ring.tally_of(left, rank), ends, table + layout.change_at[place], [place])

    def _start(self, tally: int | None, ends: int, table: int, moves: list[int]) -> None:
        if tally is None or not (ends := ends & ring.possible_ends(tally)):
            return
        if tally not in self._groups:
            self._groups[tally] = _Group(tally, ends)
            self._waiting[len(moves)].append(self._groups[tally])
        self._groups[tally].waiting.add(table)
        self._openings[table] = moves

    def run(self) -> Search:
        width, most_tables = 1.0, float(_FIRST_TABLES)
        work = 0
        while any(self._waiting):
            for depth, waiting in enumerate(self._waiting):
                waiting.sort(key=_by_promise)
                room, unfinished = int(width), []
                while waiting and room:
                    group = waiting.pop()
                    tables = self._take(group, int(most_tables))
                    if group.waiting:
                        unfinished.append(group)
                    if tables:
                        if (end := self._known_win(group, tables, depth)) is not None:
                            return self._line_through(group.tally, end)
                        self._play_on(group, tables, self._waiting[depth + 1])
                        room -= 1
                    work += _GROUP_COST + len(tables)
                    if work > _SLICE:
                        work = 0
                        yield self._size
                waiting += unfinished
            width *= _WIDENING
            most_tables = min(most_tables * _MORE_TABLES, _MOST_TABLES)
        self._chains.add_lost({tally: group.seen for tally, group in self._groups.items()})
        return None

    @property
    def _size(self) -> int:
        return self._held + _GROUP_COST * len(self._groups)

    def _take(self, group: _Group, most: int) -> set[int]:
        """The best of a group's waiting tables, less those already seen or plainly lost."""
        tables, group.waiting = group.waiting, set()
        if group.seen:
            tables = tables - group.seen
        if lost := self._chains.lost.get(group.tally):
            tables = tables - lost
        if group.step:
            group.stuck |= self._chains.cuts.stuck_after(group.step, group.tally)
            group.step = None
        if stuck := group.stuck:
            doomed = tables
            for end in ring.ranks_in(group.ends):
                lane = stuck >> PLACES * end & FREE_CARDS
                doomed = {table for table in doomed if table & lane}
                if not doomed:
                    break
            tables -= doomed
        if len(tables) > most:
            ranked = sorted(tables)
            tables, group.waiting = set(ranked[-most:]), set(ranked[:-most])
            group.promise -= _LEFTOVER_PENALTY
        group.seen |= tables
        self._held += len(tables)
        return tables

    def _known_win(self, group: _Group, tables: set[int], depth: int) -> int | None:
        if depth == len(self._waiting) - 1:
            return min(tables)
        won = self._chains.won.get(group.tally)
        return min(won.keys() & tables, default=None) if won else None

    def _play_on(self, group: _Group, tables: set[int], next_depth: list[_Group]) -> None:
        for step in ring.STEPS[group.tally >> ring.TOP_SHIFT]:
            rank, edge, change = step
            cards, plays = self._layout.cards_of[rank], self._layout.plays_of[rank]
            after = {table + play for table in tables for play in plays[table & cards]}
            if not after:
                continue
            tally = group.tally + change
            child = self._groups.get(tally)
            if child is None:
                floor = tally >> ring.FIELD_BITS * edge & ring.FIELD
                ends = group.ends
                if floor <= ring.ZERO and not (ends := ends & ring.possible_ends(tally)):
                    continue
                child = self._groups[tally] = _Group(
                    tally, ends, group.evenness + floor, group.stuck, step, 0, set(), set()
                )
            else:
                child.stuck |= group.stuck
            if child.waiting:
                child.waiting |= after
            else:
                child.waiting = after
                next_depth.append(child)
            levelled = max(child.waiting) >> PLACES
            child.promise = child.evenness + levelled / 2 + len(child.waiting).bit_length()

    def _line_through(self, tally: int, table: int) -> list[int]:
        return self._line_to(tally, table) + self._chains.known_line(tally, table)

    def _line_to(self, tally: int, table: int) -> list[int]:
        line: list[int] = []
        while table not in self._openings:
            place, tally, table = self._move_before(tally, table)
            line.append(place)
        return self._openings[table] + line[::-1]

    def _move_before(self, tally: int, table: int) -> tuple[int, int, int]:
        top = tally >> ring.TOP_SHIFT
        for way, back in enumerate(ring.STEPS[top]):
            earlier = self._groups.get(tally - ring.STEPS[back.rank][1 - way].change)
            if earlier is None:
                continue
            for place in self._layout.places_of[top]:
                before = table - self._layout.change_at[place]
                if before in earlier.seen and before >> place & 1:
                    return place, earlier.tally, before
        raise AssertionError("every table visited was reached from another")
