"""Judging the moves of a played game."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.answers import Checkpoint, Solver, carry_on


class Verdict(NamedTuple):
    winnable: bool
    """The deal."""
    fatal: int | None = None
    """The number, from 1, of the move that lost a winnable deal."""


class Merit(StrEnum):
    FORCED = "forced"
    SAFE = "safe"
    ONLY_WIN = "only-win"
    FATAL = "fatal"


class Judgement(NamedTuple):
    """On a position of the game, and the move that was made from it."""

    wins: dict[Move, bool]
    """For every legal move, whether the game can be won after it."""
    merit: Merit | None = None
    cost: int | None = None
    """In a scored game, how far the move lowered the best possible score."""
    better: Move | None = None
    """Where it did, a move that would not have."""


class Mistake(NamedTuple):
    """A fatal move that was taken back."""

    game: Game
    """The line that it was part of."""
    played: int
    """How many moves came before it."""


def verdict_on(game: Game, solver: Solver, checkpoint: Checkpoint = carry_on) -> Verdict:
    positions = game.positions[: game.played + 1]
    # A lost game stays lost, so the turning point can be found by halving.
    lost_at = bisect_left(positions, True, key=lambda p: not solver.is_winnable(p, checkpoint))
    if lost_at == len(positions):
        return Verdict(winnable=True)
    return Verdict(lost_at > 0, lost_at or None)


def judge(
    position: Position, move: Move | None, solver: Solver, checkpoint: Checkpoint = carry_on
) -> Judgement:
    """Every legal move of a position; and the merit and cost of the one made, if it is given."""
    winnable = solver.is_winnable(position, checkpoint)
    wins = {
        each: winnable and solver.is_winnable(position.play(each), checkpoint)
        for each in position.legal_moves
    }
    if move is None:
        return Judgement(wins)
    merit = _merit(position, move, wins)
    if not position.rules.scored:
        return Judgement(wins, merit)
    best = solver.solve(position, checkpoint)
    if best.moves[:1] == (move,):
        return Judgement(wins, merit, cost=0)
    cost = (best.score or 0) - (solver.solve(position.play(move), checkpoint).score or 0)
    return Judgement(wins, merit, cost, best.moves[0] if cost else None)


def undone_mistakes(
    game: Game,
    detours: Iterable[Sequence[Move]],
    solver: Solver,
    checkpoint: Checkpoint = carry_on,
) -> list[Mistake]:
    """Each distinct fatal move of the detours that `game` does not make itself, earliest first."""
    kept = set(zip(game.positions, game.moves, strict=False))
    found: dict[tuple[Position, Move], Mistake] = {}
    for line in detours:
        detour = Game.from_moves(game.start, line)
        if fatal := verdict_on(detour, solver, checkpoint).fatal:
            mistake = detour.positions[fatal - 1], detour.line[fatal - 1]
            if mistake not in kept:
                found.setdefault(mistake, Mistake(detour, fatal - 1))
    return sorted(found.values(), key=lambda mistake: mistake.played)


def _merit(position: Position, move: Move, wins: dict[Move, bool]) -> Merit | None:
    winning = sum(wins.values())
    if len(wins) == 1 and (winning or position.rules.scored):
        return Merit.FORCED
    if not winning:
        return None
    if not wins[move]:
        return Merit.FATAL
    return Merit.ONLY_WIN if winning == 1 else Merit.SAFE
