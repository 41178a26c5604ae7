"""The proofs of a loss that a player can confirm on the table within a minute.

Such a proof is a fault that can be seen as the cards lie, or a few short lines that each end in
one. Lines are told by rank, so one line stands for every choice among free cards of equal rank.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from operator import attrgetter

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach import crossings, endings, neighbours
from aiar_desktop.games.one_pile.coach.cases import Case, merged, told, words_of
from aiar_desktop.games.one_pile.coach.census import Census
from aiar_desktop.games.one_pile.coach.reasons import Reason, Why
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.solver.coach import Remark

MOST_EFFORT = 60
MOST_STEPS = 4
_AT_A_GLANCE = 15
"""A fault as plain as this teaches more than a line to a dead end, however short."""
_MOVE_EFFORT = 2
"""And one more for each table that the move can leave."""
_MOST_LINES = 5


def plain_reason(position: PilePosition, checkpoint: Checkpoint = carry_on) -> Reason | None:
    """The one that takes least effort. There is always one at a dead end."""
    if position.is_won or not position.top:
        return None
    census = Census(position, position.top)
    faults = (fault for fault in _faults(census) if fault.effort <= MOST_EFFORT)
    fault = min(faults, key=attrgetter("effort"), default=None)
    if fault and fault.effort <= _AT_A_GLANCE:
        return fault
    if position.is_dead_end:
        return _NOTHING_FITS
    if census.unseen or not (found := _Search(checkpoint).lines([position], MOST_EFFORT)):
        return fault
    effort, lines = found
    if not lines[0].moves or len(lines) > _MOST_LINES:
        return fault
    steps = told(position.top, lines)
    why = next((line.fault.why for line in lines if line.fault), Why.RUNS_OUT)
    return Reason(why, steps, effort, by_lines=True) if len(steps) <= MOST_STEPS else fault


_NOTHING_FITS = Reason(Why.RUNS_OUT, (Remark(Phrase("No free card fits.")),))


def _faults(census: Census) -> Iterator[Reason]:
    demands, cuts = [*neighbours.demands(census)], [*crossings.cuts(census)]
    for demand in demands:
        yield from neighbours.too_few(census, demand)
    yield from neighbours.buried(census)
    for cut in cuts:
        yield from crossings.split(census, cut)
    if census.unseen:
        return  # the rest hold only for one unbroken run of cards that can all be seen
    yield from crossings.walled_in(census)
    yield from endings.impossible_endings(census, endings.endings(census, demands, cuts))
    for cut in cuts:
        yield from crossings.too_many_crossings(census, cut)
    for demand in demands:
        yield from crossings.too_many_exits(census, demand)


def _faults_by_words(position: PilePosition) -> dict[str, Reason]:
    faults = _faults(Census(position, position.top)) if position.top else ()
    return {words_of(fault): fault for fault in faults}


class _Search:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._faults = cache(_faults_by_words)

    def lines(self, tables: list[PilePosition], allowed: int) -> tuple[int, list[Case]] | None:
        """The least effort that shows all these lost, if it is allowed, and the lines for it."""
        self._checkpoint()
        if allowed < 0 or tables[0].is_won:
            return None
        fault = self._common_fault(tables)
        if fault and fault.effort <= allowed:
            return self._onward(tables, fault.effort - 1) or (fault.effort, [Case((), fault)])
        return self._onward(tables, allowed)

    def _onward(self, tables: list[PilePosition], allowed: int) -> tuple[int, list[Case]] | None:
        by_rank: dict[int, dict[PilePosition, Card]] = defaultdict(dict)
        for table in tables:
            for card in filter(table.fits, table.free_cards):
                by_rank[card.rank][table.play(card)] = card
        effort = sum(_MOVE_EFFORT + len(after) for after in by_rank.values())
        lines = []
        for after in by_rank.values():
            if not (found := self.lines([*after], allowed - effort)):
                return None
            effort += found[0]
            move = tuple(dict.fromkeys(after.values()))
            lines += [Case((move, *line.moves), line.fault) for line in found[1]]
        return effort, lines or [Case(())]

    def _common_fault(self, tables: list[PilePosition]) -> Reason | None:
        """The plainest that all have in the same words."""
        common = list(self._faults(tables[0]))
        for table in tables[1:]:
            common = [words for words in common if words in self._faults(table)]
        if not common:
            return None
        words = min(common, key=lambda each: self._faults(tables[0])[each].effort)
        return merged([self._faults(table)[words] for table in tables])
