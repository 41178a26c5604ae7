"""What the solver says of finished games: whether each could be won, and where it was lost."""

import logging
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.game import Game
from aiar_desktop.odds.review import points_given_up
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.store.rows import UNPLAYABLE, Row, record_of, words
from aiar_desktop.solver.choose import coach_for, solver_for
from aiar_desktop.solver.review import verdict_on

_log = logging.getLogger(__name__)


class Finding(NamedTuple):
    id: str
    winnable: bool | None = None
    """None if the solver gave up, or the game cannot be replayed."""
    best_score: int | None = None
    fatal: int | None = None
    """The number, from 1, of a move that lost a winnable deal, even if it was undone."""
    fatal_moves: str | None = None
    """The line that it was made in, from the deal up to and including it."""
    fatal_left: int | None = None
    """The cards on the table before it."""
    reason: str | None = None
    points_lost: float | None = None
    """Where cards are hidden, the expected points that the player's choices gave up."""
    last: bool = False
    """Whether this ends its batch, so that it is time to ask for the next."""

    @property
    def columns(self) -> Row:
        return {name: value for name, value in self._asdict().items() if name != "last"}


def appraisals(
    rows: list[Row], with_odds: bool, checkpoint: Checkpoint = carry_on
) -> Iterator[Finding]:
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
            # A game that was left early had fewer chances to go wrong.
            if with_odds and record.rules.expects_scores and not record.game.position.legal_moves:
                finding = finding._replace(points_lost=points_given_up(record.game, checkpoint))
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
    finding = Finding(record.id, won or best.outlook.value, best.score)
    for line in lines if best.wins else ():
        if fatal := verdict_on(line, solver, checkpoint).fatal:
            return finding._replace(
                fatal=fatal,
                fatal_moves=words(line.moves[:fatal]),
                fatal_left=line.positions[fatal - 1].cards_left,
                reason=coach_for(record.rules).why_lost(line.positions[fatal], checkpoint).kind,
            )
    return finding
