"""Puts games, Daily Challenges, puzzles and lessons on the table.

It looks up in the history what a command of `play.dealing` needs to know, and then runs that.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.daily.days import daily_deal, today
from aiar_desktop.engine.board_text import read_stored_board
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES, USUAL_DAILY
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.request import NEXT_PUZZLE, Request
from aiar_desktop.model.worker import Worker
from aiar_desktop.play import consent, dealing
from aiar_desktop.play.transition import Command, Event, Transition
from aiar_desktop.profile import choosing
from aiar_desktop.profile.origin import LessonStep, PuzzleOrigin
from aiar_desktop.profile.record import PUZZLE_SLOT, Record, slot_of
from aiar_desktop.puzzles.lesson import lesson_of

if TYPE_CHECKING:
    from aiar_desktop.puzzles.choice import Choice


class Navigator(QObject):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller, self._archive = controller, controller.archive
        self.puzzle_choice: Choice | None = None
        """What Next Puzzle keeps to."""
        self._daily_finder = Worker(self)
        self._daily_finder.found.connect(self._daily_found)
        controller.changed.connect(self._changed)

    def waiting(self, slot: str) -> Record | None:
        record = self._controller.state.record
        return record if record.slot == slot else self._archive.in_slot(slot)

    def chosen_rules(self, rules: Rules) -> Rules:
        """With the variant that the player chose for the last deal of this game."""
        waiting = self.waiting(slot_of(rules))
        return rules.with_variant(waiting.code.variant if waiting and waiting.code else "")

    def switch_game(self, rules: Rules) -> None:
        self._switch_to(choosing.waiting_or_fresh(self._archive, rules, self._controller.settings))

    def back_to_game(self) -> None:
        self._switch_to(choosing.last_game(self._archive, self._controller.settings))

    def deal(self, source: DealCode | Position, agreed: bool = False) -> None:
        """`agreed` says that the player knows of the game in progress that this would end."""
        record = choosing.new_game(self._archive, source)
        self.run_showing(record.game.start, self._dealing(record, agreed))

    def run_showing(self, deal: Position, command: Command) -> None:
        """Run a command that shows these cards, which may be those of an open ranked game."""
        if ranked := self._archive.competing_on(deal):
            command = partial(consent.let_out, record=ranked, then=command)
        self._controller.run(command)

    def deal_fresh(
        self, level: Level | None = None, rules: Rules | None = None, agreed: bool = False
    ) -> None:
        settings = self._controller.settings
        rules = rules or self.chosen_rules(RULES[settings.game])
        self.deal(
            choosing.fresh_code(self._archive, rules, level or settings.level_of(rules)), agreed
        )

    def deal_next_level(self) -> None:
        if code := self._controller.state.record.code:
            self.deal_fresh(code.level.next)

    def go_on(self) -> None:
        """To the next lesson, puzzle or deal, whichever is on the table."""
        record = self._controller.state.record
        match record.origin:
            case LessonStep(index) if index + 1 in lesson_of(index).pages:
                self.open_lesson(index + 1)
            case LessonStep():
                self.back_to_game()
                if self._controller.state.record.finished:
                    self.deal_fresh()
            case PuzzleOrigin():
                self._deal_puzzle()
            case _:  # like End Game, it needs no question where no move is left
                self.deal_fresh(agreed=record.game.position.is_dead_end and not record.terms.dated)

    def play_again(self, record: Record) -> None:
        self.deal(record.code or record.game.start)

    def review(self, record: Record) -> None:
        self._controller.run(partial(dealing.review_saved, record=record))

    def watch(self, record: Record) -> None:
        self._controller.run(partial(dealing.watch_saved, record=record))

    def play_from_here(self) -> None:
        waiting = self.waiting(self._controller.state.shown_record.slot)
        self._controller.run(partial(dealing.play_from_here, waiting=waiting))

    def open_daily(self, rules: Rules, day: date) -> None:
        """No other game is lost by it. A day's deal is found on another thread."""

        def job(checkpoint: Checkpoint) -> Iterator[tuple[Position, date]]:
            yield daily_deal(rules, day, checkpoint), day

        if waiting := self.waiting(slot_of(rules, day)):
            self._controller.run(partial(dealing.reopen, record=waiting))
        else:
            self._daily_finder.start(job)

    def open_puzzle(
        self, number: int = NEXT_PUZZLE, day: date | None = None, choice: "Choice | None" = None
    ) -> None:
        """The one that was left unfinished, unless another is named."""
        self.puzzle_choice = choice
        waiting = self.waiting(PUZZLE_SLOT)
        unfinished = waiting and not waiting.finished and waiting.puzzle
        if waiting and unfinished and number in (NEXT_PUZZLE, unfinished.number):
            self._switch_to(waiting)
        else:
            self._deal_puzzle(number, day)

    def open_lesson(self, index: int = 0) -> None:
        self._switch_to(choosing.lesson_step(index))

    def open_offered_lesson(self) -> None:
        if lesson := self._controller.state.lesson_offered:
            self.open_lesson(lesson.pages[0])

    def start_over(self) -> None:
        """After the history has been reset."""
        record = choosing.last_game(self._archive, replace(self._controller.settings, day=""))
        self._controller.run(partial(dealing.start_over, record=record))

    def obey(self, request: Request) -> None:
        """Do what the command line asked. It has checked the request."""
        rules = RULES[request.game or self._controller.settings.game]
        rules = rules.with_variant(request.variant or "")
        if request.puzzle is not None:
            self.open_puzzle(request.puzzle)
        elif request.daily:
            self.open_daily(rules if request.game else USUAL_DAILY, today())
        elif request.board:
            self.deal(read_stored_board(request.board))
        elif code := request.code(rules):
            waiting = self.waiting(slot_of(rules))
            if waiting and waiting.code == code and not waiting.finished:
                self._switch_to(waiting)
            else:
                self.deal(code)
        elif request.level or request.variant:
            self.deal_fresh(Level(request.level) if request.level else None, rules)
        elif request.game:
            self.switch_game(rules)

    def close(self) -> None:
        self._daily_finder.close()

    def _switch_to(self, record: Record) -> None:
        self._controller.run(partial(dealing.switch_to, record=record))

    def _dealing(self, record: Record, agreed: bool = False) -> Command:
        waiting = self.waiting(record.slot)
        return partial(dealing.deal, record=record, waiting=waiting, agreed=agreed)

    def _deal_puzzle(self, number: int = NEXT_PUZZLE, day: date | None = None) -> None:
        from aiar_desktop.profile import puzzles  # not needed for start-up

        if number == NEXT_PUZZLE:
            last = self.waiting(PUZZLE_SLOT)
            choose = partial(puzzles.next_puzzle, last=last, choice=self.puzzle_choice)
        else:
            choose = partial(puzzles.try_at, number=number, day=day)
        self._controller.run(self._dealing(self._archive.games_file.read(choose)))

    def _daily_found(self, found: tuple[Position, date]) -> None:
        self._switch_to(choosing.new_daily(self._archive, *found))

    def _changed(self, transition: Transition) -> None:
        if transition.event is Event.DEALT:
            self._daily_finder.cancel()  # the player has gone on to something else
