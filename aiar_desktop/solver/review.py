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
    winnable: bool | None
    """The deal."""
    fatal: int | None = None
    """The number, from 1, of the move that lost a winnable deal."""
    doubtful: int | None = None
    """Where the solver can prove no such move, the one after which it knows no win."""


class Merit(StrEnum):
    FORCED = "forced"
    SAFE = "safe"
    ONLY_WIN = "only-win"
    FATAL = "fatal"


class Judgement(NamedTuple):
    """On a position of the game, and the move that was made from it."""

    wins: dict[Move, bool | None]
    """For every legal move, whether the game can be won after it. None is not known."""
    merit: Merit | None = None
    cost: int | None = None
    """In a scored game, how far the move lowered the best possible score, if that is known."""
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
    if solver.is_winnable(positions[-1], checkpoint):
        return Verdict(winnable=True)
    # A lost game stays lost, so the turning point can be found by halving.
    turn = bisect_left(positions, True, key=lambda p: not solver.is_winnable(p, checkpoint))
    after = solver.is_winnable(positions[min(turn, game.played)], checkpoint)
    if not turn:
        return Verdict(after)
    return Verdict(True, fatal=turn) if after is False else Verdict(True, doubtful=turn)


def judge(
    position: Position, move: Move | None, solver: Solver, checkpoint: Checkpoint = carry_on
) -> Judgement:
    """Every legal move of a position; and the merit and cost of the one made, if it is given."""
    winnable = solver.is_winnable(position, checkpoint)
    wins = {
        each: winnable is not False and solver.is_winnable(position.play(each), checkpoint)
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
    after = None if best.score is None else solver.solve(position.play(move), checkpoint).score
    if best.score is None or after is None:
        return Judgement(wins, merit)
    cost = best.score - after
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


def _merit(position: Position, move: Move, wins: dict[Move, bool | None]) -> Merit | None:
    verdicts = list(wins.values())
    if len(wins) == 1 and (verdicts != [False] or position.rules.scored):
        return Merit.FORCED
    if not any(verdicts) or wins[move] is None:
        return None
    if not wins[move]:
        return Merit.FATAL
    alone = verdicts.count(False) == len(wins) - 1
    return Merit.ONLY_WIN if alone and position.commits(move) else Merit.SAFE
