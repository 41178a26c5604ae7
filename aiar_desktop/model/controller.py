"""The player's games: which one is on the table, what counts, and saving each move."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QSignalBlocker, QTimer, Signal

from aiar_desktop.daily.days import daily_deal, day_from_text, today
from aiar_desktop.engine.board_text import BoardError, read_board
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.games import GAMES
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.model.clock import Clock
from aiar_desktop.model.preferences import Preferences
from aiar_desktop.model.table import Change, TableModel
from aiar_desktop.model.worker import Worker
from aiar_desktop.profile.archive import Archive
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.games_file import GamesFile
from aiar_desktop.profile.origin import Daily, Imported
from aiar_desktop.profile.record import Record, slot_of
from aiar_desktop.solver.answers import Checkpoint, Solution
from aiar_desktop.solver.choose import solver_for

_RETRY_MS = 3000
_TIME_AT_RISK = 15
"""Seconds of thinking that a crash may lose. Moves are never at risk."""


class Controller(QObject):
    changed = Signal()
    """The record, the pause or the state of saving is different."""
    noticed = Signal()
    """There is something in `take_notices`."""
    game_ended = Signal()

    def __init__(self, folders: Folders, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folders = folders
        self.preferences = Preferences(folders.settings, self)
        self.archive = Archive(GamesFile(folders))
        self.clock = Clock(self)
        self.paused = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._save)
        self._appraiser = Worker(self)
        self._appraiser.found.connect(self._appraised)
        if self.preferences.notice:
            self.archive.games_file.notices.append(self.preferences.notice)

        rules = GAMES[self.preferences.now.game]
        self.record = self._last_daily(rules) or self._waiting_or_fresh(rules)
        self.table = TableModel(self.record.on_table, self)
        # Connected before anything that draws, so that a move is saved before it is shown.
        self.table.changed.connect(self._table_changed)
        self._bring(self.record)
        self.clock.ticked.connect(self._ticked)
        self.appraise()

    @property
    def rules(self) -> Rules:
        return self.record.rules

    @property
    def saving_problem(self) -> Phrase | None:
        return self.archive.games_file.problem

    def take_notices(self) -> list[Phrase]:
        notices, self.archive.games_file.notices = self.archive.games_file.notices, []
        return notices

    def fresh_code(self, rules: Rules, level: Level | None = None) -> DealCode:
        level = level or self.preferences.now.level_of(rules)
        return DealCode.fresh(rules, level, self.archive.bases_met(rules, level))

    def current(self, rules: Rules) -> Record | None:
        """The game that a new deal of these rules would replace."""
        return self._in_slot(slot_of(rules))

    def switch_to(self, rules: Rules) -> None:
        if slot_of(rules) != self.record.slot:
            self._save()
            self._bring(self._waiting_or_fresh(rules))

    def daily(self, rules: Rules, day: date) -> Record | None:
        return self._in_slot(slot_of(rules, day))

    def open_daily(self, rules: Rules, day: date) -> None:
        """No other game is lost by it."""
        self._save()
        record = self.daily(rules, day)
        if record is None:
            record = self._record_of(daily_deal(rules, day))
            record = replace(record, origin=Daily(day, day == today() and not record.repeat))
        self._bring(record)

    def displaced_by(self, record: Record) -> Record | None:
        """The other game that playing on from this one would replace."""
        current = self._in_slot(record.slot)
        return current if current and current.id != record.id else None

    def deal(self, source: DealCode | Position) -> None:
        """Put a new game on the table. One in progress by the same rules is lost."""
        self._save()
        record, current = self._record_of(source), self.current(source.rules)
        if current and not current.started and current.game.start == record.game.start:
            record = replace(record, hints=current.hints)  # dealing again does not unsee them
        self._displace(current, record)

    def play_on(self, record: Record, game: Game) -> None:
        """From a step of a saved game. If that is finished, this is practice."""
        self._save()
        if current := self.displaced_by(record):
            self._displace(current, record.moved(game, took_back=True))
            return
        if record.id != self.record.id:
            self._bring(self._in_slot(record.slot) or record)
        self.table.jump(game)

    def give_up(self) -> None:
        self._update(self._timed().given_up())

    def count_hint(self, about: Record | None = None) -> None:
        """The solver has told the player something about a deal, by default the table's."""
        about = about or self.record
        for slot in {about.slot, slot_of(about.rules), self.record.slot}:
            record = self._in_slot(slot)
            if record and record.game.start == about.game.start:
                if slot == self.record.slot:
                    self._update(record.hinted())
                else:
                    self.archive.update(record.hinted())

    def let_out(self, record: Record) -> None:
        """A copy of its board is going where any solver can see it, which marks a ranked game."""
        if record.needs_consent:
            self.count_hint(record)

    def pause(self, paused: bool) -> None:
        self.paused = self.table.locked = paused
        self.clock.hold("paused", paused)
        self._save()

    def reset_history(self) -> Path:
        """Forget every game and deal afresh. Returns and raises as `Archive.reset` does."""
        kept = self.archive.reset()
        self._bring(self._record_of(self.fresh_code(self.rules)))
        return kept

    def appraise(self) -> None:
        """In the background, find out which finished deals could have been won."""
        rows = self.archive.unappraised()

        def job(checkpoint: Checkpoint) -> Iterator[tuple[str, Solution, bool]]:
            for row in rows:
                try:
                    deal = read_board(row["board"])
                except BoardError:
                    continue
                yield row["id"], solver_for(deal).solve(deal, checkpoint), row is rows[-1]

        if rows:
            self._appraiser.start(job)

    def close(self) -> None:
        self._appraiser.close()
        self.clock.hold("closed", True)
        self._save()
        self._retry.stop()
        self.archive.games_file.close()

    def _in_slot(self, slot: str) -> Record | None:
        return self._timed() if slot == self.record.slot else self.archive.in_slot(slot)

    def _waiting_or_fresh(self, rules: Rules) -> Record:
        return self.archive.in_slot(slot_of(rules)) or self._record_of(self.fresh_code(rules))

    def _last_daily(self, rules: Rules) -> Record | None:
        try:
            return self.archive.in_slot(slot_of(rules, day_from_text(self.preferences.now.day)))
        except ValueError:
            return None

    def _record_of(self, source: DealCode | Position) -> Record:
        code, start = (source, source.deal()) if isinstance(source, DealCode) else (None, source)
        if code:
            self.archive.note_met(code)
        return Record(
            Game.from_moves(start), code or Imported(), repeat=self.archive.has_played(start)
        )

    def _displace(self, current: Record | None, record: Record) -> None:
        replaced = current.given_up() if current and current.in_progress else current
        self._bring(record, replaced)
        if replaced and replaced.finished:
            self._game_ended()

    def _bring(self, record: Record, replaced: Record | None = None) -> None:
        self.record = record
        self.paused = self.table.locked = False
        with QSignalBlocker(self.clock):  # it still shows the last game's time
            self.clock.hold("idle", not record.on_the_clock)
            self.clock.hold("paused", False)
        self.clock.set(record.seconds)
        self.archive.save(record.slot, record, replaced)
        self.table.show(record.on_table, Change.DEAL)
        levels = {record.rules.name: record.code.level} if record.code else {}
        self.preferences.change(
            game=record.rules.name,
            day=str(record.day or ""),
            levels=self.preferences.now.levels | levels,
        )
        self._report()

    def _table_changed(self, change: Change) -> None:
        if change is not Change.DEAL:
            self._update(self._timed().moved(self.table.game, took_back=change is Change.BACK))

    def _update(self, record: Record) -> None:
        ended = record.finished and not self.record.finished
        self.record = record
        self.clock.hold("idle", not record.on_the_clock)
        self._save()
        if ended:
            self._game_ended()

    def _game_ended(self) -> None:
        self.appraise()
        self.archive.games_file.back_up_soon()
        self.game_ended.emit()

    def _timed(self) -> Record:
        return self.record.timed(self.clock.seconds)

    def _ticked(self) -> None:
        if self.record.on_the_clock and self.clock.seconds > self.record.seconds + _TIME_AT_RISK:
            self._save()

    def _save(self) -> None:
        self.record = self._timed()
        self.archive.save(self.record.slot, self.record)
        self._report()

    def _report(self) -> None:
        if not self.preferences.flush() or self.saving_problem:
            self._retry.start()
        self.changed.emit()
        if self.archive.games_file.notices:
            self.noticed.emit()

    def _appraised(self, finding: tuple[str, Solution, bool]) -> None:
        record_id, best, last = finding
        self.archive.appraise(record_id, best)
        if last and not self.saving_problem:
            self.appraise()
