"""One game as the history knows it, and the rules of what counts."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Annotated, Self

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import IllegalMoveError, Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.profile.origin import (
    Daily,
    Imported,
    LessonStep,
    Origin,
    PuzzleOrigin,
    Terms,
    terms_of,
)

PUZZLE_SLOT, LESSON_SLOT = "puzzle", "lesson"

Line = tuple[Move, ...]
"""Moves from the deal."""
Timestamp = Annotated[float, "seconds since 1970"]

_MOST_DETOURS = 60


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


def slot_of(rules: Rules, day: date | None = None) -> str:
    """Each game, and each Daily Challenge, has a place of its own where it waits."""
    return f"{rules.name} {day}" if day else rules.name


def games_along(start: Position, lines: Iterable[Line]) -> Iterator[Game]:
    """A line that was taken back is not checked on import, so a damaged one is passed over."""
    for line in lines:
        with suppress(IllegalMoveError):
            yield Game.from_moves(start, line)


@dataclass(frozen=True)
class Record:
    """A new field needs only its line here and its column in `store.schema`."""

    game: Game
    """Stops changing once there is an outcome."""
    origin: Origin = field(default_factory=Imported)
    repeat: bool = False
    """Whether the player had played this deal before."""
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    started: Timestamp | None = None
    """When the first move was made. Until then the game does not count."""
    ended: Timestamp | None = None
    outcome: Outcome = Outcome.PLAYING
    seconds: float = 0
    hints: int = 0
    undos: int = 0
    practice: Game | None = None
    """Play that went on after the outcome."""
    detours: tuple[Line, ...] = ()
    """The tries that were taken back and left for another: the latest, and the furthest."""
    fewest_left: int | None = None
    """The fewest cards that were ever left on the table; None before the first move."""
    paused: bool = False
    """Whether it was left paused."""
    skipped: bool = False
    """Whether it is a puzzle that was seen and passed over, which is no miss."""
    dead_end_seconds: float | None = None
    """While the game stands at a dead end, the time of the move that led there."""
    challenge: str | None = None
    """The replay code of a friend's game that this one answers."""

    @property
    def terms(self) -> Terms:
        return terms_of(self.origin)

    @property
    def code(self) -> DealCode | None:
        return self.origin if isinstance(self.origin, DealCode) else None

    @property
    def day(self) -> date | None:
        """The date of a Daily Challenge."""
        return self.origin.day if isinstance(self.origin, Daily) else None

    @property
    def ranked(self) -> bool:
        return self.terms.ranked

    @property
    def puzzle(self) -> PuzzleOrigin | None:
        return self.origin if isinstance(self.origin, PuzzleOrigin) else None

    @property
    def lesson(self) -> LessonStep | None:
        return self.origin if isinstance(self.origin, LessonStep) else None

    @property
    def is_exercise(self) -> bool:
        return self.terms.is_exercise

    @property
    def rules(self) -> Rules:
        return self.game.start.rules

    @property
    def on_table(self) -> Game:
        return self.practice or self.game

    @property
    def finished(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def in_progress(self) -> bool:
        return self.started is not None and not self.finished

    @property
    def competing(self) -> bool:
        """Whether a ranked result is still at stake."""
        return self.ranked and not self.finished

    @property
    def needs_consent(self) -> bool:
        """Whether help would cost this game its place among the unhinted."""
        return self.competing and not self.hints

    @property
    def result(self) -> Game:
        """The moves that the game is credited with, wherever its result is shown or sent.

        They are its furthest try, but a ranked game stands by the moves kept. Practice is left out.
        """
        return self.game.without_redo() if self.ranked else self._furthest()

    @property
    def result_seconds(self) -> float:
        """The clock runs on at a dead end, but that time counts only if play goes on."""
        return self.seconds if self.dead_end_seconds is None else self.dead_end_seconds

    @property
    def slot(self) -> str:
        if self.puzzle:
            return PUZZLE_SLOT
        return LESSON_SLOT if self.lesson else slot_of(self.rules, self.day)

    def moved(self, game: Game, took_back: bool) -> Self:
        if self.finished:
            # Only the game on the table can have a Restart that Undo would take back.
            return replace(self, game=replace(self.game, restarted_from=0), practice=game)
        started = self.started or (time.time() if game.played else None)
        left = game.position.cards_left
        record = replace(
            self,
            game=game,
            started=started,
            undos=self.undos + 1 if took_back else self.undos,
            detours=self._detours_beside(game.line),
            fewest_left=min(left, self.fewest_left or left) if started else None,
            dead_end_seconds=self.seconds if game.position.is_dead_end else None,
        )
        return record._ending(Outcome.WON) if game.position.is_won and started else record

    def timed(self, seconds: float) -> Self:
        return self if self.finished else replace(self, seconds=seconds)

    def hinted(self) -> Self:
        return self if self.finished else replace(self, hints=self.hints + 1)

    def given_up(self) -> Self:
        return self if self.finished else self._ending(Outcome.LOST)

    def _furthest(self) -> Game:
        """The moves kept, unless an earlier try cleared more cards."""
        kept = self.game.without_redo()
        if self.fewest_left in (None, kept.position.cards_left):
            return kept
        tries = games_along(kept.start, (self.game.line, *reversed(self.detours)))
        return next((each for each in tries if each.position.cards_left == self.fewest_left), kept)

    def _detours_beside(self, new: Line) -> tuple[Line, ...]:
        old = self.game.line
        if new[: len(old)] == old or old in self.detours:
            return self.detours
        detours = [*self.detours, old]
        if len(detours) > _MOST_DETOURS:
            del detours[1 if detours[0] == self._furthest().line else 0]
        return tuple(detours)

    def _ending(self, outcome: Outcome) -> Self:
        now = time.time()
        left = self.game.position.cards_left
        return replace(
            self,
            outcome=outcome,
            started=self.started or now,
            ended=now,
            seconds=self.result_seconds,
            dead_end_seconds=None,
            fewest_left=min(left, self.fewest_left or left),
        )
