"""The commands that work on boards: deal, solve, grade and review."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import Any

from aiar_desktop.cli.batch import run_all
from aiar_desktop.cli.board_files import load
from aiar_desktop.cli.errors import BadInputError, complain
from aiar_desktop.daily.days import daily_deal
from aiar_desktop.engine.board_text import write_board
from aiar_desktop.engine.cards import NotationError, move_from_text
from aiar_desktop.engine.deals import LAST_DEAL
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import IllegalMoveError, Position
from aiar_desktop.engine.rules import GAMES
from aiar_desktop.levels import grade as grading
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.solver import choose
from aiar_desktop.solver.explain import explain
from aiar_desktop.solver.review import steps_of, verdict_on

_Answer = tuple[dict[str, Any], str]
"""For programs, and for people."""


def deal(options: Namespace) -> int:
    if options.daily:
        return _deal_daily(options)
    rules, level = GAMES[options.game], Level(options.level or Level.RANDOM)
    if options.count > 1 and not options.json:
        raise BadInputError("--count above 1 needs --json, since board text holds one board")
    room = LAST_DEAL - options.count + 1
    first = options.number or min(DealCode.fresh(rules, level).number, room)
    if first > room:
        raise BadInputError(f"--count runs past the last deal, {LAST_DEAL:,}")
    codes = partial(DealCode, rules, level)
    for code in run_all(codes, range(first, first + options.count), 1, "Deals"):
        board = write_board(code.deal())
        if options.json:
            facts = {"game": rules.name, "level": level, "number": code.number, "board": board}
            print(json.dumps(facts))
        else:
            print(board, end="")
            if not options.number:
                print(f"Deal code: {code}", file=sys.stderr)
    return 0


def _deal_daily(options: Namespace) -> int:
    if options.level or options.number or options.count > 1:
        raise BadInputError("--daily goes with --game alone")
    board = write_board(daily_deal(GAMES[options.game], options.daily))
    facts = {"game": options.game, "date": str(options.daily), "board": board}
    print(f"{json.dumps(facts)}\n" if options.json else board, end="")
    return 0


def solve(options: Namespace) -> int:
    return _answer_each(_solved, options)


def grade(options: Namespace) -> int:
    return _answer_each(_graded, options)


def _answer_each(answer: Callable[[Position], _Answer], options: Namespace) -> int:
    status = 0
    boards = []
    for name in options.files:
        try:
            boards.append((name, load(name)))
        except BadInputError as error:
            status = complain(str(error))
    answers = run_all(answer, [position for _, position in boards], options.jobs, "Boards")
    for (name, position), (facts, text) in zip(boards, answers, strict=True):
        facts = {"file": name, "game": position.rules.name, **facts}
        shown_name = name.encode(errors="replace").decode()
        print(json.dumps(facts) if options.json else f"{shown_name}: {text}", flush=True)
    return status


def _solved(position: Position) -> _Answer:
    began = time.perf_counter()
    solution = choose.solve(position)
    seconds = round(time.perf_counter() - began, 6)
    moves = list(map(str, solution.moves))
    facts = {"winnable": solution.winnable, "moves": moves, "seconds": seconds}
    text = "winnable" if solution.winnable else "cannot be won"
    if solution.score is not None:
        facts["score"] = solution.score
        text += f", best score {solution.score}"
    return facts, f"{text}\n{' '.join(moves)}".rstrip()


def _graded(position: Position) -> _Answer:
    graded = grading.grade(position)
    if graded is None:
        return {"winnable": False, "traps": None}, "cannot be won"
    text = f"{graded.traps:.1f} traps, at {graded.choices:.1f} choices along a winning line"
    return {"winnable": True, "traps": graded.traps}, text


def review(options: Namespace) -> int:
    start = load(options.file)
    words = " ".join(options.moves).replace(",", " ").split()
    game = Game.from_moves(start)
    for number, word in enumerate(words, 1):
        try:
            game = game.play(move_from_text(word))
        except (NotationError, IllegalMoveError) as error:
            raise BadInputError(f"{options.file}: move {number}: {error}") from None
    solver = choose.solver_for(start)
    verdict = verdict_on(game, solver)
    steps = list(steps_of(game, verdict, solver))[:0:-1]
    moves = [
        {"move": str(move), "mark": step.merit, "cost": step.cost}
        for move, step in zip(game.moves, steps, strict=True)
    ]
    if options.json:
        facts = {"winnable": verdict.winnable, "fatal": verdict.fatal, "steps": moves}
        print(json.dumps({"file": options.file, "game": start.rules.name, **facts}))
        return 0
    for number, row in enumerate(moves, 1):
        cost = f"cost {row['cost']}" if row["cost"] else ""
        print(f"{number:3} {row['move']:5} {row['mark'] or '':9}{cost}".rstrip())
    if verdict.fatal:
        print(f"The game could be won until move {verdict.fatal}, {game.line[verdict.fatal - 1]}.")
    elif not verdict.winnable:
        print("This deal could never be won.")
    else:
        print("The game is won." if game.position.is_won else "The game can still be won.")
    if verdict.reason:
        print(explain(verdict.reason, start.rules))
    if start.rules.has_stock:
        print("The review knows the order of the stock, which the player did not.")
    return 0
