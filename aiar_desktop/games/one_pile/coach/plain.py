"""The proofs of a loss that a player can confirm on the table within a minute.

Such a proof is a fault that can be seen as the cards lie, or a few short runs that each end in
one. Runs are told by rank, so one run stands for every choice among free cards of equal rank.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach import crossings, endings, neighbours
from aiar_desktop.games.one_pile.coach.census import Census
from aiar_desktop.games.one_pile.coach.reasons import Fault, Why
from aiar_desktop.games.one_pile.coach.words import Naming, any_of, in_steps, named, run_of
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.solver.coach import Explanation, Remark

MOST_EFFORT = 60
MOST_STEPS = 6
_AT_A_GLANCE = 15
"""A fault as plain as this teaches more than a run to a dead end, however short."""
_CHOICE_EFFORT = 2
"""For each rank to choose from. Each table that a move can leave takes one more."""
_MOST_CASES = 5

_Tables = dict[PilePosition, tuple[Card, ...]]
"""Those that one run of ranks can leave, each with cards that lead to it."""


class _Case(NamedTuple):
    runs: list[tuple[Card, ...]]
    """They differ only in suits."""
    fault: Fault | None = None
    """After the first of them. None at a dead end."""

    @property
    def name(self) -> Phrase:
        return Naming(self.unlit_name, (card for run in self.runs for card in run))

    @property
    def unlit_name(self) -> Phrase:
        first, *more = self.runs[0]
        if more:
            return run_of(self.runs[0])
        if self.runs[1:]:
            return Phrase("any {rank}", rank=rank_name(first.rank))
        return Phrase("the {card}", card=card_name(first))


def plain_reason(position: PilePosition, checkpoint: Checkpoint = carry_on) -> Explanation | None:
    """The one that takes least effort. There is always one at a dead end."""
    if position.is_won or not position.top:
        return None
    census = Census(position, position.top)
    faults = (fault for fault in _faults(census) if fault.effort <= MOST_EFFORT)
    fault = min(faults, key=attrgetter("effort"), default=None)
    as_it_lies = Explanation(fault.why, in_steps(fault.sentences)) if fault else None
    if fault and fault.effort <= _AT_A_GLANCE:
        return as_it_lies
    if position.is_dead_end:
        return Explanation(Why.RUNS_OUT, (Remark(Phrase("No free card fits.")),))
    if census.unseen or not (found := _Search(checkpoint).cases({position: ()}, MOST_EFFORT)):
        return as_it_lies
    cases = found[1]
    if not cases[0].runs[0] or len(cases) > _MOST_CASES:
        return as_it_lies
    steps = _told(position, position.top, cases)
    why = next((case.fault.why for case in cases if case.fault), Why.RUNS_OUT)
    return Explanation(why, steps) if len(steps) <= MOST_STEPS else as_it_lies


def _told(position: PilePosition, top: Card, cases: list[_Case]) -> tuple[Remark, ...]:
    """First what can be played, then what is wrong after each."""
    runs = any_of([case.name for case in cases])
    only = Phrase("From the {card}, play can only go on with {runs}.", card=named(top), runs=runs)
    if len(cases) == 1 and not cases[0].fault:
        stuck = Naming(Phrase("Then no free card fits."), cases[0].runs[0][-1:])
        return tuple(step._replace(run=cases[0].runs[0]) for step in in_steps([only, stuck]))
    steps = [*in_steps([only])]
    for case in cases:
        # On the supposed table these cards have been played, so they are not lit.
        suppose = Phrase("Suppose you play {run}.", run=case.unlit_name)
        if case.runs[1:] and case.runs[0][1:]:
            suppose = Phrase("Suppose you play {run}, in any suits.", run=case.unlit_name)
        run = case.runs[0]
        after = Census(position.replay(run), run[-1])
        then = case.fault.sentences if case.fault else [neighbours.none_free(after)]
        for step in in_steps([suppose, *then]):
            steps.append(step._replace(cards=step.cards or run[-1:], supposed=run))
    return tuple(steps)


def _faults(census: Census) -> Iterator[Fault]:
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


def _faults_by_words(position: PilePosition) -> dict[str, Fault]:
    faults = _faults(Census(position, position.top)) if position.top else ()
    return {" ".join(map(str, fault.sentences)): fault for fault in faults}


class _Search:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._faults = cache(_faults_by_words)

    def cases(self, tables: _Tables, allowed: int) -> tuple[int, list[_Case]] | None:
        """The least effort that shows all these lost, if it is allowed, and the cases for it."""
        self._checkpoint()
        if allowed < 0 or next(iter(tables)).is_won:
            return None
        fault = self._common_fault(*tables)
        if fault and fault.effort <= allowed:
            here = fault.effort, [_Case([*tables.values()], fault)]
            return self._onward(tables, fault.effort - 1) or here
        return self._onward(tables, allowed)

    def _onward(self, tables: _Tables, allowed: int) -> tuple[int, list[_Case]] | None:
        by_rank: dict[int, _Tables] = defaultdict(dict)
        for table, run in tables.items():
            for card in table.playable:
                by_rank[card.rank].setdefault(table.play(card), (*run, card))
        effort = sum(map(len, by_rank.values()))
        if effort > 1:  # a forced move asks for no thought
            effort += _CHOICE_EFFORT * len(by_rank)
        cases = []
        for after in by_rank.values():
            if not (found := self.cases(after, allowed - effort)):
                return None
            effort += found[0]
            cases += found[1]
        return effort, cases or [_Case([*tables.values()])]

    def _common_fault(self, first: PilePosition, *others: PilePosition) -> Fault | None:
        """The plainest that all have in the same words."""
        common = (
            fault
            for words, fault in self._faults(first).items()
            if all(words in self._faults(other) for other in others)
        )
        return min(common, key=attrgetter("effort"), default=None)
