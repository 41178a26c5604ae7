"""The `aiar` and `all-in-a-row` commands."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from aiar_desktop.cli import play
from aiar_desktop.cli.arguments import parse
from aiar_desktop.cli.errors import BadInputError, complain

_INTERRUPTED, _BROKEN_PIPE = 130, 141
"""What a shell reports for those signals."""


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        status = _run(parse(sys.argv[1:] if arguments is None else arguments))
        if sys.stdout:
            sys.stdout.flush()
    except BadInputError as error:
        return complain(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python must not try to flush the output again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A broken pipe only means that the reader has gone, as `head` does.
        return _BROKEN_PIPE if isinstance(error, BrokenPipeError) else complain(str(error))
    return status


def _run(options: Namespace) -> int:
    if options.command == "play":
        return play.play(options)
    if options.command == "puzzle":
        from importlib import import_module

        return int(import_module("aiar_desktop.cli.puzzle").puzzle(options))
    from aiar_desktop.cli import boards, deal, history, review, serve

    commands = {
        "deal": deal.deal,
        "solve": boards.solve,
        "grade": boards.grade,
        "review": review.review,
        "history": history.history,
        "serve": serve.serve,
    }
    return commands[options.command](options)
