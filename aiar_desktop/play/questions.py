"""What the solver and the odds can be asked. A question names its position, so is never stale."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.seen import Seen
from aiar_desktop.odds.answers import Estimate
from aiar_desktop.odds.choose import estimate_on
from aiar_desktop.odds.review import clears_without_waiting
from aiar_desktop.solver.answers import Outlook, Solution, Solver
from aiar_desktop.solver.choose import coach_for
from aiar_desktop.solver.coach import Explanation, Furthest, Remark, RuleOfThumb
from aiar_desktop.solver.review import Judgement, Verdict, judge, real_choices, verdict_on

Answer = TypeVar("Answer", covariant=True)
Choices = dict[tuple[Position, Move], bool]


@dataclass(frozen=True)
class Question(ABC, Generic[Answer]):
    """Equal questions have equal answers, so they are the keys under which those are kept."""

    position: Position
    unknown: ClassVar[object] = None
    """Stands for the answer if the search for it fails."""

    @abstractmethod
    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Answer:
        """May take seconds. `solver` is that of the position's deal."""

    def is_settled_by(self, answer: object) -> bool:
        """False if a solver that has thought on may know better."""
        return True


@dataclass(frozen=True)
class LineQuestion(Question[Answer]):
    """About the moves that were made from the position."""

    moves: tuple[Move, ...]

    @property
    def line(self) -> Game:
        return Game.from_moves(self.position, self.moves)


class BestLine(Question[Solution]):
    unknown = Solution(Outlook.NOT_KNOWN, ())

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Solution:
        return coach_for(self.position.rules).hint(self.position, solver, checkpoint)

    def is_settled_by(self, answer: object) -> bool:
        return isinstance(answer, Solution) and answer.outlook is not Outlook.NOT_KNOWN


class ThinkOn(Question[Solution]):
    """About a position of which `BestLine` knows nothing. It may take a minute."""

    unknown = BestLine.unknown

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Solution:
        return solver.think_on(self.position, checkpoint)

    def is_settled_by(self, answer: object) -> bool:
        return False


class WhatOdds(Question[Estimate]):
    unknown = Estimate(0, failed=True)

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Estimate:
        return estimate_on(Seen.at(self.position), checkpoint)


class NeedsAWait(Question[bool]):
    """Whether a deal that can be won takes a draw while a card fits."""

    unknown = False

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> bool:
        return not clears_without_waiting(self.position, checkpoint)


@dataclass(frozen=True)
class WhyGood(Question[tuple[Remark, ...]]):
    """What speaks for the solution's first move."""

    solution: Solution

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> tuple[Remark, ...]:
        coach = coach_for(self.position.rules)
        return coach.why_good(self.position, self.solution, solver, checkpoint)


class Sighting(NamedTuple):
    """Where along a line a player could first have seen that it was lost."""

    reason: Explanation | None = None
    """None if only a long search shows it, all the way."""
    later: int = 0
    """After how many more moves."""


class WhyLost(LineQuestion[Sighting]):
    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Sighting:
        coach = coach_for(self.position.rules)
        for later, position in enumerate(self.line.positions):
            checkpoint()
            if reason := coach.plain_reason(position, checkpoint):
                return Sighting(reason, later)
        return Sighting()


@dataclass(frozen=True)
class WhatRule(Question[RuleOfThumb | None]):
    """Which speaks against this fatal move."""

    move: Move

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> RuleOfThumb | None:
        coach = coach_for(self.position.rules)
        return coach.rule_of_thumb(self.position, self.move, solver, checkpoint)


class HowFar(Question[Furthest | None]):
    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Furthest | None:
        return coach_for(self.position.rules).furthest(self.position, solver, checkpoint)


@dataclass(frozen=True)
class HowGood(Question[Judgement]):
    """Which moves win from here, and whether this one does."""

    move: Move | None

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Judgement:
        return judge(self.position, self.move, solver, checkpoint)

    def is_settled_by(self, answer: object) -> bool:
        return isinstance(answer, Judgement) and Outlook.NOT_KNOWN not in answer.outlooks.values()


class WhereLost(LineQuestion[Verdict]):
    unknown = Verdict(Outlook.NOT_KNOWN)

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Verdict:
        return verdict_on(self.line, solver, checkpoint)

    def is_settled_by(self, answer: object) -> bool:
        return isinstance(answer, Verdict) and answer != self.unknown and not answer.doubtful


@dataclass(frozen=True)
class RealChoices(Question[Choices]):
    """Each move that was made where one wins and another loses, and whether it kept the win."""

    lines: tuple[tuple[Move, ...], ...]

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Choices:
        return real_choices(self.position, self.lines, solver, checkpoint)

    def is_settled_by(self, answer: object) -> bool:
        return False
