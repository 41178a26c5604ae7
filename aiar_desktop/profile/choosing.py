"""The record to put on the table: the one that waits in the history, or else a new one."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from math import inf
from sqlite3 import Connection

from aiar_desktop.daily.days import day_from_text, today
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.ladder import Climb, steps_reached
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.origin import Daily, Imported, LessonStep
from aiar_desktop.profile.record import PUZZLE_SLOT, Outcome, Record, slot_of
from aiar_desktop.profile.settings import Settings
from aiar_desktop.profile.store.archive import Archive
from aiar_desktop.puzzles.lesson import PAGES

_RESULTS = """
    SELECT ended, outcome = 'won' FROM games
    WHERE game = ? AND level = ? AND ended < ? AND NOT repeat AND NOT (outcome = 'won' AND hints)
    ORDER BY ended DESC LIMIT 200
"""
"""The games that move a player up or down. Older ones than these no longer make a difference."""


def last_on_table(archive: Archive, settings: Settings) -> Record:
    puzzle = archive.in_slot(PUZZLE_SLOT) if settings.puzzling else None
    return puzzle or last_game(archive, settings)


def last_game(archive: Archive, settings: Settings) -> Record:
    """The game that was on the table before any puzzle or lesson."""
    rules, daily = RULES[settings.game], None
    with suppress(ValueError):
        daily = archive.in_slot(slot_of(rules, day_from_text(settings.day)))
    return daily or waiting_or_fresh(archive, rules, settings)


def waiting_or_fresh(archive: Archive, rules: Rules, settings: Settings) -> Record:
    waiting = archive.in_slot(slot_of(rules))
    return waiting or new_game(archive, fresh_code(archive, rules, settings.level_of(rules)))


def fresh_code(archive: Archive, rules: Rules, level: Level) -> DealCode:
    """A deal on the player's step. A game in progress counts as the loss that it will become."""
    results = [won for _, won in archive.games_file.read(partial(_results, rules, level, inf))]
    left = archive.in_slot(slot_of(rules))
    if left and left.in_progress and left.code and left.code.level is level and not left.repeat:
        results.append(False)
    *_, step = steps_reached(results)
    return DealCode.fresh(rules, level, step, archive.bases_met(rules, level))


def steps_over_time(database: Connection, rules: Rules, level: Level) -> list[tuple[float, int]]:
    """When each of the latest games that count ended, and the player's step after it."""
    results = _results(rules, level, inf, database)
    _, *steps = steps_reached(won for _, won in results)
    return [(ended, step) for (ended, _), step in zip(results, steps, strict=True)]


def climb_of(database: Connection, record: Record) -> Climb | None:
    """What a finished game has done to the player's step. None unless it is a deal of a level."""
    if not (record.code and record.code.step and record.ended):
        return None
    level, won = record.code.level, record.outcome is Outcome.WON
    results = [each for _, each in _results(record.rules, level, record.ended, database)]
    *_, before, after = steps_reached([*results, won])
    if record.repeat or (won and record.hints):
        return Climb(level, before, before, won=False)
    return Climb(level, before, after, won)


def _results(
    rules: Rules, level: Level, before: float, database: Connection
) -> list[tuple[float, bool]]:
    rows = database.execute(_RESULTS, (rules.name, level, before)).fetchall()
    return [(row[0], bool(row[1])) for row in reversed(rows)]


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
    return Record(PAGES[index].game(), LessonStep(index))
