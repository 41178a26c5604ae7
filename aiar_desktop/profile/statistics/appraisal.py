"""What the solver says of finished games: whether each could be won, and how it was played."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.game import Game
from aiar_desktop.odds.review import points_given_up
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.store.rows import UNPLAYABLE, Row, record_of, words
from aiar_desktop.solver.choose import coach_for, solver_for
from aiar_desktop.solver.review import real_choices

_log = logging.getLogger(__name__)


class Finding(NamedTuple):
    id: str
    winnable: bool | None = None
    """None if the solver gave up, or the game cannot be replayed."""
    best_score: int | None = None
    fatal: int | None = None
    """The number, from 1, of the move that lost the furthest try, even if it was undone."""
    fatal_moves: str | None = None
    """The line that it was made in, from the deal up to and including it."""
    fatal_left: int | None = None
    """The cards on the table before it."""
    reason: str | None = None
    """Its kind."""
    mistakes: str | None = None
    """Every such move of the game, as `number:kind`, with spaces between."""
    accuracy: float | None = None
    points_lost: float | None = None
    """Where cards are hidden, the expected points that the player's choices gave up."""


def appraisals(
    rows: list[Row], with_odds: bool, checkpoint: Checkpoint = carry_on
) -> Iterator[Finding]:
    """One finding for each row. It touches no database, so it can run on any thread."""
    for row in rows:
        try:
            record = record_of(row)
            tries = _tries_furthest_first(record)
        except UNPLAYABLE as error:
            _log.warning("Game %s cannot be appraised: %s", row["id"], error)
            yield Finding(row["id"])
            continue
        lost = row["points_lost"]
        # A game that was left early had fewer chances to go wrong.
        whole = record.rules.expects_scores and not record.game.position.legal_moves
        if with_odds and whole and lost is None:
            lost = points_given_up(record.game, checkpoint)
        yield _appraise(record, tries, checkpoint)._replace(points_lost=lost)


def _tries_furthest_first(record: Record) -> list[Game]:
    """Of those that got equally far, the later comes first."""
    lines = (record.game.line, *reversed(record.detours))
    games = (Game.from_moves(record.game.start, line) for line in lines)
    return sorted(games, key=lambda game: game.position.cards_left)


def _appraise(record: Record, tries: list[Game], checkpoint: Checkpoint) -> Finding:
    start = record.game.start
    solver, coach = solver_for(start), coach_for(record.rules)
    best = solver.solve(start, checkpoint)
    finding = Finding(record.id, record.outcome is Outcome.WON or best.outlook.value, best.score)
    if not best.wins:
        return finding
    choices = real_choices(start, (game.line for game in tries), solver, checkpoint)
    kinds = {
        step: coach.kind_of_mistake(*step, solver, checkpoint)
        for step, kept in choices.items()
        if not kept
    }
    mistakes = []
    for game in tries:
        for number, step in enumerate(zip(game.positions, game.line, strict=False), 1):
            if kind := kinds.pop(step, None):
                mistakes.append(f"{number}:{kind}")
                if not finding.fatal:
                    moves, left = words(game.line[:number]), step[0].cards_left
                    finding = finding._replace(
                        fatal=number, fatal_moves=moves, fatal_left=left, reason=kind
                    )
    accuracy = sum(choices.values()) / len(choices) if choices else None
    return finding._replace(mistakes=" ".join(mistakes), accuracy=accuracy)
