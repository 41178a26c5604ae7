"""One immutable value that says all that is going on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, cast

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.play.modes import Mode, Playback, Playing, Reviewing
from aiar_desktop.play.questions import Answer, BestLine, Question
from aiar_desktop.profile.record import Line, Record
from aiar_desktop.profile.settings import Settings
from aiar_desktop.puzzles.lesson import Lesson
from aiar_desktop.solver.answers import Outlook, Solution

if TYPE_CHECKING:
    from aiar_desktop.profile.statistics.report import Report


class Wish(Enum):
    """Help that was asked for, and waits for the solver."""

    HINT = auto()
    FAIR_HINT = auto()
    REWIND = auto()
    SOLUTION = auto()


class AdviceKind(Enum):
    THINKING = auto()
    WINNING_MOVE = auto()
    BEST_MOVE = auto()
    """In a scored game with no clear left: the best that the solver has found."""
    FAIR_MOVE = auto()
    """The best on what can be seen."""
    NO_ODDS = auto()
    """They could not be worked out."""
    LOST = auto()
    NOT_KNOWN = auto()
    """The solver has found no win, and has not proved that there is none."""
    FATAL_MOVE = auto()
    DOUBTFUL_MOVE = auto()
    """The one after which no win is known."""
    NEVER_WINNABLE = auto()
    STILL_WINNABLE = auto()


class Advice(NamedTuple):
    """About the position on the table. It is withdrawn as soon as that changes."""

    kind: AdviceKind
    move: Move | None = None
    lost: Position | None = None
    """The position whose loss is to be explained."""

    @property
    def is_help(self) -> bool:
        """Whether it tells the player anything, and so counts as a hint."""
        return self.kind not in (AdviceKind.THINKING, AdviceKind.NOT_KNOWN, AdviceKind.NO_ODDS)


class Interruption(Enum):
    DIALOG = auto()
    OUT_OF_SIGHT = auto()
    """Minimised, or on another workspace."""


@dataclass(frozen=True)
class PlayState:
    """The game, what the table is used for, and what the coach has been asked and has said."""

    record: Record
    settings: Settings = field(default_factory=Settings)
    mode: Mode = field(default_factory=Playing)
    wish: Wish | None = None
    advice: Advice | None = None
    heard: frozenset[AdviceKind] = frozenset()
    """The kinds of advice that have come and gone in this game. A caveat is said only once."""
    dead_ends: tuple[Line, ...] = ()
    """The lines that have ended in one since the game came to the table."""
    message_closed: bool = False
    page: int = 0
    """Of the reason for a loss."""
    interruptions: frozenset[Interruption] = frozenset()
    report: "Report | None" = None
    """What the history says of the game, if it has just ended."""
    lesson_offered: Lesson | None = None
    """Until the first move."""
    answers: Mapping[Question[object], object] = field(default_factory=dict)

    def known(self, question: Question[Answer]) -> Answer | None:
        """None means not known yet, never lost."""
        return cast("Answer | None", self.answers.get(question))

    @property
    def review(self) -> Reviewing | None:
        return self.mode if isinstance(self.mode, Reviewing) else None

    @property
    def playback(self) -> Playback | None:
        return self.mode if isinstance(self.mode, Playback) else None

    @property
    def watched(self) -> Record | None:
        return self.playback.watched if self.playback else None

    @property
    def looking_back(self) -> bool:
        """Whether the table shows a reviewed or a watched game, rather than the one in play."""
        return bool(self.review or self.watched)

    @property
    def shown_record(self) -> Record:
        return self.review.record if self.review else self.watched or self.record

    @property
    def game(self) -> Game:
        """The one on the table."""
        if self.playback and self.watched:
            return self.playback.line
        return self.review.line if self.review else self.record.on_table

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def solution(self) -> Solution | None:
        return self.known(BestLine(self.position))

    @property
    def paused(self) -> bool:
        return self.record.paused and not self.looking_back

    @property
    def at_play(self) -> bool:
        return not (self.looking_back or self.record.paused)

    @property
    def can_move(self) -> bool:
        return self.at_play and not self.position.is_won

    @property
    def clock_runs(self) -> bool:
        """A ranked game is timed for as long as its cards can be seen."""
        record = self.record
        if record.paused or Interruption.OUT_OF_SIGHT in self.interruptions:
            return False
        if record.competing:
            return self.game.start == record.game.start
        return record.in_progress and not (self.looking_back or self.interruptions)

    @property
    def light(self) -> Solution | None:
        """The solver's answer, if the player asked to be told whether the game can be won."""
        record = self.record
        wanted = self.settings.show_light and not (record.needs_consent or record.is_exercise)
        return self.solution if wanted and self.can_move else None

    @property
    def gone_wrong(self) -> bool:
        """Whether a puzzle or a lesson is known to be lost from here."""
        solution = self.record.is_exercise and self.can_move and self.solution
        return bool(solution and solution.outlook is Outlook.LOST)

    @property
    def stuck_here_before(self) -> bool:
        """By the same moves in any order, but for the last."""

        def ending(moves: Line) -> object:
            return frozenset(moves), len(moves), moves[-1]

        moves, earlier = self.game.moves, (*self.dead_ends[:-1], *self.record.detours)
        return bool(moves) and ending(moves) in map(ending, earlier)
