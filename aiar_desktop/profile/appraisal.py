"""What the solver says of finished games: whether each could be won, and where it was lost."""

import logging
import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from aiar_desktop.engine.game import Game
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.rows import UNPLAYABLE, Row, record_of, words
from aiar_desktop.solver.answers import Checkpoint, carry_on
from aiar_desktop.solver.choose import coach_for, solver_for
from aiar_desktop.solver.review import verdict_on

LATEST_GAMES = 1000
"""Older games keep what is known of them: a long history would occupy the solver for hours."""
_BATCH = 20

_log = logging.getLogger(__name__)


class Finding(NamedTuple):
    id: str
    winnable: bool | None = None
    """None if the game cannot be replayed."""
    best_score: int | None = None
    fatal: int | None = None
    """The number, from 1, of a move that lost a winnable deal, even if it was undone."""
    fatal_moves: str | None = None
    """The line that it was made in, from the deal up to and including it."""
    fatal_left: int | None = None
    """The cards on the table before it."""
    reason: str | None = None
    last: bool = False
    """Whether this ends its batch, so that it is time to ask for the next."""

    def store(self, database: sqlite3.Connection) -> None:
        database.execute(
            """
            UPDATE games SET appraised = TRUE, winnable = :winnable, best_score = :best_score,
                fatal = :fatal, fatal_moves = :fatal_moves, fatal_left = :fatal_left,
                reason = :reason
            WHERE id = :id
            """,
            self._asdict(),
        )


def waiting(database: sqlite3.Connection) -> list[Row]:
    """The next batch of games to appraise, newest first."""
    query = f"""
        SELECT * FROM games
        WHERE ended IS NOT NULL AND NOT appraised AND origin != 'puzzle' AND ended >= (
            SELECT min(ended) FROM (
                SELECT ended FROM games WHERE ended IS NOT NULL AND origin != 'puzzle'
                ORDER BY started DESC LIMIT {LATEST_GAMES}
            )
        )
        ORDER BY ended DESC LIMIT {_BATCH}
    """
    return list(map(dict, database.execute(query)))


def appraisals(rows: list[Row], checkpoint: Checkpoint = carry_on) -> Iterator[Finding]:
    """One finding for each row. It touches no database, so it can run on any thread."""
    for row in rows:
        try:
            record = record_of(row)
            lines = _lines_furthest_first(record)
        except UNPLAYABLE as error:
            _log.warning("Game %s cannot be appraised: %s", row["id"], error)
            finding = Finding(row["id"])
        else:
            finding = _appraise(record, lines, checkpoint)
        yield finding._replace(last=row is rows[-1])


def _lines_furthest_first(record: Record) -> list[Game]:
    """Of lines that got equally far, the later comes first."""
    lines = (record.game.line, *reversed(record.detours))
    games = (Game.from_moves(record.game.start, line) for line in lines)
    return sorted(games, key=lambda game: game.position.cards_left)


def _appraise(record: Record, lines: Iterable[Game], checkpoint: Checkpoint) -> Finding:
    start, won = record.game.start, record.outcome is Outcome.WON
    if won and not (record.rules.scored or record.detours):
        return Finding(record.id, winnable=True)
    solver = solver_for(start)
    best = solver.solve(start, checkpoint)
    finding = Finding(record.id, best.winnable, best.score)
    for line in lines if best.winnable else ():
        if fatal := verdict_on(line, solver, checkpoint).fatal:
            return finding._replace(
                fatal=fatal,
                fatal_moves=words(line.moves[:fatal]),
                fatal_left=line.positions[fatal - 1].cards_left,
                reason=coach_for(record.rules).why_lost(line.positions[fatal], checkpoint).kind,
            )
    return finding
