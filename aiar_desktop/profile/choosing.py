"""The record to put on the table: the one that waits in the history, or else a new one."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from aiar_desktop.daily.days import day_from_text, today
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.origin import Daily, Imported, LessonStep
from aiar_desktop.profile.record import PUZZLE_SLOT, Record, slot_of
from aiar_desktop.profile.settings import Settings
from aiar_desktop.profile.store.archive import Archive
from aiar_desktop.puzzles.lesson import LESSON


def last_on_table(archive: Archive, settings: Settings) -> Record:
    puzzle = archive.in_slot(PUZZLE_SLOT) if settings.puzzling else None
    return puzzle or last_game(archive, settings)


def last_game(archive: Archive, settings: Settings) -> Record:
    """The one that was on the table before any puzzle or lesson."""
    rules, daily = RULES[settings.game], None
    with suppress(ValueError):
        daily = archive.in_slot(slot_of(rules, day_from_text(settings.day)))
    return daily or waiting_or_fresh(archive, rules, settings)


def waiting_or_fresh(archive: Archive, rules: Rules, settings: Settings) -> Record:
    waiting = archive.in_slot(slot_of(rules))
    return waiting or new_game(archive, fresh_code(archive, rules, settings.level_of(rules)))


def fresh_code(archive: Archive, rules: Rules, level: Level) -> DealCode:
    return DealCode.fresh(rules, level, archive.bases_met(rules, level))


def new_game(archive: Archive, source: DealCode | Position) -> Record:
    code, start = (source, source.deal()) if isinstance(source, DealCode) else (None, source)
    repeat, hints = archive.has_played(start), int(archive.was_helped_with(start))
    return Record(Game.from_moves(start), code or Imported(), repeat, hints=hints)


def new_daily(archive: Archive, deal: Position, day: date) -> Record:
    """Only the first sight of today's deal is ranked, whatever has been reset since."""
    record = new_game(archive, deal)
    ranked = day == today() and not (record.repeat or archive.daily_tried(deal.rules, day))
    return replace(record, origin=Daily(day, ranked))


def lesson_step(index: int) -> Record:
    return Record(LESSON[index].game(), LessonStep(index))
