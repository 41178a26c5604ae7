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
from aiar_desktop.levels.grade import grader_for, opening_outlooks
from aiar_desktop.solver import choose
from aiar_desktop.solver.answers import Outlook

_Answer = tuple[dict[str, Any], str]
"""The fields for --json, and the text for people."""
_VERDICTS = {
    Outlook.WINNABLE: "winnable",
    Outlook.LOST: "cannot be won",
    Outlook.NOT_KNOWN: "not known: the solver gave up",
}


def solve(options: Namespace) -> int:
    return _answer_each(_solved, options)


def grade(options: Namespace) -> int:
    return _answer_each(_graded, options)


def _answer_each(answer: Callable[[Position], _Answer], options: Namespace) -> int:
    status = 0
    boards = []
    for name in expanded(options.files):
        try:
            boards.append((name, load(name, options.variant)))
        except BadInputError as error:
            status = complain(str(error))
    answers = run_all(answer, [position for _, position in boards], options.jobs, "Boards")
    for (name, position), (facts, text) in zip(boards, answers, strict=True):
        facts = {"file": name, "game": position.rules.name, **facts}
        print(
            json.dumps(facts) if options.json else f"{name} ({position.rules.title}): {text}",
            flush=True,
        )
    return status


def _solved(position: Position) -> _Answer:
    began = time.perf_counter()
    solution = choose.solve(position)
    seconds = round(time.perf_counter() - began, 6)
    moves = list(map(str, solution.moves))
    facts = {"winnable": solution.winnable, "moves": moves, "seconds": seconds}
    text = _VERDICTS[solution.outlook]
    if solution.score is not None:
        facts["score"] = solution.score
        text += f", best score {solution.score}"
    return facts, f"{text}\n{' '.join(moves)}".rstrip()


def _graded(position: Position) -> _Answer:
    grader = grader_for(position.rules)
    graded = grader(position) if grader else None
    if graded is None:
        return _openings(position)
    text = (
        f"{graded.traps:.1f} traps, at {graded.choices:.1f} choices along a winning line; "
        f"{graded.openings} of {len(position.legal_moves)} first moves can win, "
        f"and {graded.forgiven:.0%} of detours are forgiven"
    )
    measures = {"traps": graded.traps, "openings": graded.openings, "forgiven": graded.forgiven}
    return {"winnable": True, **measures}, text


def _openings(position: Position) -> _Answer:
    """The grade where traps cannot be counted. An opening counts once it is proved to win."""
    outlook = choose.solver_for(position).outlook(position)
    outlooks = opening_outlooks(position) if outlook is Outlook.WINNABLE else []
    wins, text = outlooks.count(Outlook.WINNABLE), _VERDICTS[outlook]
    if outlooks:
        count = f"at least {wins}" if Outlook.NOT_KNOWN in outlooks else wins
        text += f"; {count} of {len(outlooks)} first moves can win"
    openings = None if outlook is Outlook.NOT_KNOWN else wins
    return {"winnable": outlook.value, "traps": None, "openings": openings, "forgiven": None}, text
