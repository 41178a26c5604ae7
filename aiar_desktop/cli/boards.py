"""`aiar solve` and `aiar grade`: one answer for each board."""

import json
import time
from argparse import Namespace
from collections.abc import Callable
from typing import Any

from aiar_desktop.cli.batch import run_all
from aiar_desktop.cli.board_files import expanded, load
from aiar_desktop.cli.errors import BadInputError, complain
from aiar_desktop.engine.position import Position
from aiar_desktop.levels import grade as grading
from aiar_desktop.solver import choose

_Answer = tuple[dict[str, Any], str]
"""For programs, and for people."""


def solve(options: Namespace) -> int:
    return _answer_each(_solved, options)


def grade(options: Namespace) -> int:
    return _answer_each(_graded, options)


def _answer_each(answer: Callable[[Position], _Answer], options: Namespace) -> int:
    status = 0
    boards = []
    for name in expanded(options.files):
        try:
            boards.append((name, load(name)))
        except BadInputError as error:
            status = complain(str(error))
    answers = run_all(answer, [position for _, position in boards], options.jobs, "Boards")
    for (name, position), (facts, text) in zip(boards, answers, strict=True):
        facts = {"file": name, "game": position.rules.name, **facts}
        print(json.dumps(facts) if options.json else f"{name}: {text}", flush=True)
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
        unknown = {"traps": None, "openings": 0, "forgiven": None}
        return {"winnable": False, **unknown}, "cannot be won"
    text = (
        f"{graded.traps:.1f} traps, at {graded.choices:.1f} choices along a winning line; "
        f"{graded.openings} of {len(position.legal_moves)} first moves can win, "
        f"and {graded.forgiven:.0%} of detours are forgiven"
    )
    measures = {"traps": graded.traps, "openings": graded.openings, "forgiven": graded.forgiven}
    return {"winnable": True, **measures}, text
