"""Opening the window."""

import builtins
import gc
import sys
from argparse import Namespace

from aiar_desktop.cli.board_files import load
from aiar_desktop.cli.display import display_problem, tell_desktop
from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.engine.board_text import write_board
from aiar_desktop.model.request import Request

_CANNOT_OPEN = 1


def play(options: Namespace) -> int:
    request = _request(options)
    if problem := display_problem():
        print(f"aiar: {problem}", file=sys.stderr)
        tell_desktop(problem)
        return _CANNOT_OPEN

    gc.disable()  # starting makes little garbage; ui/housekeeping.py takes over from here
    # Only now, so that every other command runs without Qt and without a display.
    _load_qt()
    from aiar_desktop.ui.shell.application import run

    return run(request)


def _request(options: Namespace) -> Request:
    names_deal = options.level or options.number or options.edition
    if options.puzzle is not None and (options.file or options.game or options.daily or names_deal):
        raise BadInputError("--puzzle goes alone")
    if options.file and (options.game or names_deal):
        raise BadInputError("give either a FILE or --game, --level, --edition and --number")
    if options.daily and (options.file or names_deal):
        raise BadInputError("--daily goes with --game alone")
    return Request(
        board=write_board(load(options.file)) if options.file else None,
        game=options.game,
        level=options.level,
        number=options.number,
        daily=options.daily,
        edition=options.edition,
        puzzle=options.puzzle,
    )


def _load_qt() -> None:
    # PySide's import hook reads the source of every later module, for `__feature__`. We use none.
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
