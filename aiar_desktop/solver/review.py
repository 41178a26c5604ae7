"""Judging the moves of a played game."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.answers import Outlook, Solver


class Verdict(NamedTuple):
    outlook: Outlook
    """That of the deal, before any move."""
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

    outlooks: dict[Move, Outlook]
    """For every legal move, whether the game can be won after it."""
    merit: Merit | None = None
    cost: int | None = None
    """In a scored game, how far the move lowered the best possible score, if that is known."""
    better: Move | None = None
    """Where it did, a move that would not have."""


def verdict_on(game: Game, solver: Solver, checkpoint: Checkpoint = carry_on) -> Verdict:
    positions = game.positions[: game.played + 1]
    if solver.finds_win(positions[-1], checkpoint):
        return Verdict(Outlook.WINNABLE)
    turn, after = -1, Outlook.WINNABLE
    while after is Outlook.WINNABLE:
        # A lost game stays lost, so the turning point can be found by halving.
        turn = bisect_left(
            positions, True, turn + 1, key=lambda p: not solver.finds_win(p, checkpoint)
        )
        if turn == len(positions):
            return Verdict(Outlook.WINNABLE)
        after = solver.outlook(positions[turn], checkpoint)
        if after is Outlook.NOT_KNOWN:  # `solve` may try harder
            after = solver.solve(positions[turn], checkpoint).outlook
    if not turn:
        return Verdict(after)
    if after is Outlook.LOST:
        return Verdict(Outlook.WINNABLE, fatal=turn)
    return Verdict(Outlook.WINNABLE, doubtful=turn)


def judge(
    position: Position, move: Move | None, solver: Solver, checkpoint: Checkpoint = carry_on
) -> Judgement:
    """Every legal move of a position; and the merit and cost of the one made, if it is given."""
    lost = solver.outlook(position, checkpoint) is Outlook.LOST
    outlooks = {
        each: Outlook.LOST if lost else solver.outlook(position.play(each), checkpoint)
        for each in position.legal_moves
    }
    if move is None:
        return Judgement(outlooks)
    merit = _merit(position, move, outlooks)
    if not position.rules.scored:
        return Judgement(outlooks, merit)
    best = solver.solve(position, checkpoint)
    if best.moves[:1] == (move,):
        return Judgement(outlooks, merit, cost=0)
    after = None if best.score is None else solver.solve(position.play(move), checkpoint).score
    if best.score is None or after is None:
        return Judgement(outlooks, merit)
    cost = best.score - after
    return Judgement(outlooks, merit, cost, best.moves[0] if cost else None)


def real_choices(
    start: Position,
    lines: Iterable[Sequence[Move]],
    solver: Solver,
    checkpoint: Checkpoint = carry_on,
) -> dict[tuple[Position, Move], bool]:
    """Each move made where one move wins and another loses, and whether it kept the win.

    A move that several lines share counts once. One that the solver cannot judge is left out.
    """
    made = {
        step: None
        for game in (Game.from_moves(start, line) for line in lines)
        for step in zip(game.positions, game.moves, strict=False)
    }
    choices = {}
    # The late positions are quick, and what they prove speeds the rest.
    for position, move in reversed(made):
        if not position.legal_moves[1:] or not solver.finds_win(position, checkpoint):
            continue
        after = solver.outlook(position.play(move), checkpoint)
        others = (solver.outlook(position.play(each), checkpoint) for each in position.legal_moves)
        if after is Outlook.LOST or (after is Outlook.WINNABLE and Outlook.LOST in others):
            choices[position, move] = after is Outlook.WINNABLE
    return choices


def accuracy(
    start: Position,
    lines: Iterable[Sequence[Move]],
    solver: Solver,
    checkpoint: Checkpoint = carry_on,
) -> float | None:
    """The share of the real choices in these lines that kept the win. None if there was none."""
    kept = real_choices(start, lines, solver, checkpoint).values()
    return sum(kept) / len(kept) if kept else None


def _merit(position: Position, move: Move, outlooks: dict[Move, Outlook]) -> Merit | None:
    found = list(outlooks.values())
    if len(outlooks) == 1 and (found != [Outlook.LOST] or position.rules.scored):
        return Merit.FORCED
    if Outlook.WINNABLE not in found or outlooks[move] is Outlook.NOT_KNOWN:
        return None
    if outlooks[move] is Outlook.LOST:
        return Merit.FATAL
    alone = found.count(Outlook.LOST) == len(outlooks) - 1
    return Merit.ONLY_WIN if alone and position.commits(move) else Merit.SAFE
