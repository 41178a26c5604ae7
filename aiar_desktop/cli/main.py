"""The `aiar` and `all-in-a-row` commands."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from aiar_desktop.cli.errors import BadInputError, complain
from aiar_desktop.cli.message_box import has_console, show_message
from aiar_desktop.cli.window import open_window
from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.model.request import Request

_INTERRUPTED, _BROKEN_PIPE = 130, 141
"""What a shell reports for those signals."""
_READER_GONE = (errno.EPIPE, errno.EINVAL if os.name == "nt" else errno.EPIPE)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe may lack a file name's letters
    # The odds' sums are too small to gain from more threads, which would only delay frames.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        status = _run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except (BadInputError, PhrasedError) as error:
        if not has_console() and _is_for_the_window(arguments):
            show_message(str(error))
        return complain(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if sys.stdout:  # Python must not try to flush it again on its way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # That only means that the reader has had enough, as `head` has.
        return _BROKEN_PIPE if error.errno in _READER_GONE else complain(str(error))
    return status


def _is_for_the_window(arguments: Sequence[str]) -> bool:
    """The other commands may run unattended, where nobody would close a message box."""
    from aiar_desktop.cli.arguments import COMMANDS

    return arguments[0] == "play" or arguments[0] not in COMMANDS


def _run(arguments: Sequence[str]) -> int:
    if not arguments:  # a double-click, which need not wait for a parser to be built
        return open_window(Request())
    from aiar_desktop.cli import play
    from aiar_desktop.cli.arguments import parse

    options = parse(arguments)
    if options.command == "play":
        return play.play(options)
    from aiar_desktop.cli import boards, deal, history, odds, replay, review, serve

    commands = {
        "deal": deal.deal,
        "puzzle": deal.puzzle,
        "solve": boards.solve,
        "grade": boards.grade,
        "odds": odds.odds,
        "review": review.review,
        "replay": replay.replay,
        "history": history.history,
        "serve": serve.serve,
    }
    return commands[options.command](options)
