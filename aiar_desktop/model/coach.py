"""Help with the game on the table: hints, Rewind, Show Solution and comparing routes."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.model.adviser import Adviser
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.table import Change
from aiar_desktop.model.worker import Worker
from aiar_desktop.solver.analysis.reasons import Reason, reason_lost
from aiar_desktop.solver.analysis.review import Verdict, verdict_on
from aiar_desktop.solver.answers import Checkpoint, Solution
from aiar_desktop.solver.choose import solver_for

_MOMENT_MS = 120
"""An answer that takes longer than this is announced as being thought about."""
_SOLUTION_STEP_MS = 650


class Kind(Enum):
    THINKING = auto()
    WINNING_MOVE = auto()
    BEST_MOVE = auto()
    """In Golf with no clear left: the way to the most cards."""
    LOST = auto()
    FATAL_MOVE = auto()
    NEVER_WINNABLE = auto()
    STILL_WINNABLE = auto()
    SOLUTION = auto()
    BEST_LINE = auto()
    """What Show Solution plays in Golf with no clear left."""


class Advice(NamedTuple):
    """About the position on the table. It is withdrawn as soon as that changes."""

    kind: Kind
    move: Move | None = None
    reason: Reason | None = None


class Coach(QObject):
    changed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._table = controller.table
        self.adviser = Adviser(self._table, self)
        self.advice: Advice | None = None
        self.mark: Game | None = None
        self._route_end: Game | None = None
        self._wish: Callable[[Solution], None] | None = None
        """What to do once the solver has answered for this position."""
        self._line: tuple[Move, ...] = ()
        """What is left of the solution being shown."""
        self._stepping = False
        self._worker = Worker(self)
        self._moment = QTimer(self, singleShot=True, interval=_MOMENT_MS)
        self._pace = QTimer(self, interval=_SOLUTION_STEP_MS)
        self._worker.found.connect(self._rewound)
        self._moment.timeout.connect(self._still_thinking)
        self._pace.timeout.connect(self.step_solution)
        self.adviser.answered.connect(self._answered)
        self._table.changed.connect(self._table_changed)
        controller.preferences.changed.connect(self._answered)

    @property
    def light(self) -> bool | None:
        """Whether the game can still be won, if the player asked to be told and it is known."""
        solution = self.adviser.solution
        wanted = (
            self._controller.preferences.now.show_light
            and not self._controller.record.needs_consent
        )
        return solution.winnable if solution and wanted else None

    @property
    def playing_solution(self) -> bool:
        return self._pace.isActive()

    @property
    def showing_solution(self) -> bool:
        return bool(self._line)

    @property
    def at_mark(self) -> bool:
        return self.mark is not None and self.mark.moves == self._table.game.moves

    @property
    def can_jump(self) -> bool:
        return self._route_end is not None if self.at_mark else self.mark is not None

    def hint(self) -> None:
        if not (self._table.locked or self._table.position.is_won or self._line):
            self._when_solved(self._give_hint)

    def rewind(self) -> None:
        """Go back to the last position that could be won."""
        self._rewind(then_show_solution=False)

    def show_solution(self) -> None:
        """From the last position that has one. If there is a line, the game counts as lost."""
        if not self._table.locked:
            self._when_solved(self._begin_solution)

    def play_solution(self, playing: bool) -> None:
        if playing and self._line:
            self._pace.start()
        else:
            self._pace.stop()
        self.changed.emit()

    def step_solution(self) -> None:
        if self._line and not self._table.locked:
            move, self._line = self._line[0], self._line[1:]
            self._stepping = True
            try:
                self._table.play(move)
            finally:
                self._stepping = False

    def dismiss(self) -> None:
        """Withdraw the advice, and stop working on any."""
        self._wish, self._line = None, ()
        self._worker.cancel()
        self._pace.stop()
        self._advise(None)

    def set_mark(self) -> None:
        self.mark, self._route_end = self._table.game, None
        self.changed.emit()

    def clear_mark(self) -> None:
        self.mark = self._route_end = None
        self.changed.emit()

    def jump(self) -> None:
        """To the mark, or from there to the end of the line last tried."""
        target = self._route_end if self.at_mark else self.mark
        if target:
            if not self.at_mark:
                self._route_end = self._table.game
            self._table.jump(target)

    def close(self) -> None:
        self.dismiss()
        self._worker.close()
        self.adviser.close()

    def _when_solved(self, wish: Callable[[Solution], None]) -> None:
        self._worker.cancel()
        self._wish = wish
        self._moment.start()
        self._answered()

    def _answered(self) -> None:
        if self.light is not None and not (
            self._controller.record.hints or self._controller.record.finished
        ):
            self._controller.count_hint()
        if self._wish and (solution := self.adviser.solution):
            wish, self._wish = self._wish, None
            wish(solution)
        elif self.light is not None or self._controller.record.finished:  # else nothing shows it
            self.changed.emit()

    def _still_thinking(self) -> None:
        self._advise(Advice(Kind.THINKING))

    def _give_hint(self, solution: Solution) -> None:
        move = solution.moves[0] if solution.moves else None
        if solution.winnable:
            advice = Advice(Kind.WINNING_MOVE, move)
        elif move:
            advice = Advice(Kind.BEST_MOVE, move)
        else:
            advice = Advice(Kind.LOST, reason=reason_lost(self._table.position))
        if advice != self.advice:
            self._controller.count_hint()
        self._advise(advice)

    def _begin_solution(self, solution: Solution) -> None:
        if not solution.moves:
            self._rewind(then_show_solution=True)
            return
        self._controller.count_hint()
        self._controller.give_up()
        self._line = solution.moves
        self._pace.start()
        self._advise(Advice(Kind.SOLUTION if solution.winnable else Kind.BEST_LINE, self._line[0]))

    def _rewind(self, then_show_solution: bool) -> None:
        game = self._table.game

        def job(checkpoint: Checkpoint) -> Iterator[tuple[Verdict, bool]]:
            yield verdict_on(game, solver_for(game.start), checkpoint), then_show_solution

        if not self._table.locked:
            self.dismiss()
            self._moment.start()
            self._worker.start(job)

    def _rewound(self, finding: tuple[Verdict, bool]) -> None:
        verdict, then_show_solution = finding
        game = self._table.game
        if self._table.locked:  # paused meanwhile
            self.dismiss()
            return
        self._controller.count_hint()
        if verdict.fatal:
            self._table.jump(game.at(verdict.fatal - 1))
            if then_show_solution:
                self.show_solution()
            else:
                self._advise(Advice(Kind.FATAL_MOVE, game.line[verdict.fatal - 1], verdict.reason))
        else:
            self._advise(Advice(Kind.STILL_WINNABLE if verdict.winnable else Kind.NEVER_WINNABLE))

    def _table_changed(self, change: Change) -> None:
        if change is Change.DEAL:
            self.mark = self._route_end = None
        if self._stepping and self._line and self.advice:
            self._advise(Advice(self.advice.kind, self._line[0]))
        else:
            self.dismiss()

    def _advise(self, advice: Advice | None) -> None:
        self._moment.stop()
        self.advice = advice
        self.changed.emit()
