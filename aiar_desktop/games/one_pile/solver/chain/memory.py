"""What the searches of one deal have proved. It stays true after every move and Undo."""

from functools import cached_property

from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.solver.chain.cuts import Cuts
from aiar_desktop.games.one_pile.solver.chain.table import FREE_CARDS, ChainTable

MOST_REMEMBERED = 100_000
"""How many lost tables are kept between searches. Forgetting them costs time and nothing else."""
GROUP_COST = 12
"""A group's own share of time and memory, counted in tables."""


class Proved:
    def __init__(self, layout: ChainTable) -> None:
        self.layout = layout
        self.lost: dict[int, set[int]] = {}
        """Tables by tally."""
        self.won: dict[int, dict[int, int]] = {}
        """By tally and table, the place of a winning move."""
        self._lost_size = 0

    @cached_property
    def cuts(self) -> Cuts:
        return Cuts(self.layout)

    def add_lost(self, tables_by_tally: dict[int, set[int]]) -> None:
        for tally, tables in tables_by_tally.items():
            self._lost_size += GROUP_COST + len(tables)
            if tally in self.lost:
                tables |= self.lost[tally]
        self.lost |= tables_by_tally
        if self._lost_size > MOST_REMEMBERED:
            self.lost, self._lost_size = {}, 0

    def add_won(self, tally: int, table: int, line: list[int]) -> None:
        for place in line:
            self.won.setdefault(tally, {})[table] = place
            tally, table = self._after(tally, table, place)

    def line_from(self, tally: int, table: int) -> list[int]:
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
