"""What the solver can be asked. A question names its position, so its answer is never stale."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.analysis.lines import Furthest, furthest_line
from aiar_desktop.solver.analysis.reasons import Reason, reason_lost
from aiar_desktop.solver.analysis.review import (
    Judgement,
    Mistake,
    Verdict,
    judge,
    undone_mistakes,
    verdict_on,
)
from aiar_desktop.solver.answers import Checkpoint, Solution, Solver

Answer = TypeVar("Answer", covariant=True)


@dataclass(frozen=True)
class Question(ABC, Generic[Answer]):
    position: Position

    @abstractmethod
    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Answer:
        """May take seconds. `solver` is that of the position's deal."""


class BestLine(Question[Solution]):
    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Solution:
        return solver.solve(self.position, checkpoint)


@dataclass(frozen=True)
class WhyGood(Question[tuple[Phrase, ...]]):
    solution: Solution

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> tuple[Phrase, ...]:
        from aiar_desktop.solver.analysis.hints import why_good  # not needed for start-up

        return why_good(self.position, self.solution, solver, checkpoint)


class WhyLost(Question[Reason]):
    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Reason:
        return reason_lost(self.position, checkpoint)


class HowFar(Question[Furthest]):
    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Furthest:
        return furthest_line(self.position, solver, checkpoint)


@dataclass(frozen=True)
class HowGood(Question[Judgement]):
    move: Move | None

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Judgement:
        return judge(self.position, self.move, solver, checkpoint)


@dataclass(frozen=True)
class WhereLost(Question[Verdict]):
    moves: tuple[Move, ...]

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Verdict:
        return verdict_on(Game.from_moves(self.position, self.moves), solver, checkpoint)


@dataclass(frozen=True)
class WhatWasUndone(Question[list[Mistake]]):
    moves: tuple[Move, ...]
    detours: tuple[tuple[Move, ...], ...]

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> list[Mistake]:
        game = Game.from_moves(self.position, self.moves)
        return undone_mistakes(game, self.detours, solver, checkpoint)
