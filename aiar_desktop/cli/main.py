"""The `aiar` and `all-in-a-row` commands."""

import argparse
import os
import sys
from collections.abc import Sequence
from datetime import date
from typing import NoReturn

from aiar_desktop import __version__
from aiar_desktop.cli import play
from aiar_desktop.cli.errors import BAD_INPUT, BadInputError, complain
from aiar_desktop.daily.days import day_from_text, today
from aiar_desktop.engine.deals import LAST_DEAL
from aiar_desktop.engine.games import GAMES
from aiar_desktop.levels.level import Level

_INTERRUPTED, _BROKEN_PIPE = 130, 141
"""What a shell reports for those signals."""

_NO_COMMAND = {"command": "play", "daily": False} | dict.fromkeys(
    ["file", "game", "level", "number"]
)
_BOARD_HELP = "board text; - is standard input"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parse(arguments)
    try:
        status = _run(options)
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


def _run(options: argparse.Namespace) -> int:
    if options.command == "play":
        return play.play(options)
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


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    if not (sys.argv[1:] if arguments is None else arguments):
        return argparse.Namespace(**_NO_COMMAND)  # a double click need not wait for a parser
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    # argparse leaves over the files or moves that come after an option.
    listed = getattr(options, "files", getattr(options, "moves", None))
    if listed is not None and not any(word.startswith("-") and word != "-" for word in rest):
        listed.extend(rest)
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return options


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="aiar",
        description="All in a Row, Golf and Black Hole. With no command, opens the window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"All in a Row {__version__}")
    parser.set_defaults(**_NO_COMMAND)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, purpose: str) -> _Parser:
        command = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        command.set_defaults(command=name)
        return command

    opening = add("play", "open the window on a board or a deal")
    opening.add_argument("file", nargs="?", metavar="FILE", help=_BOARD_HELP)
    dealing = add("deal", "print numbered deals as board text")
    for command in (opening, dealing):
        command.add_argument("--game", choices=GAMES, required=command is dealing)
        command.add_argument(
            "--level",
            choices=[level.value for level in Level],
            help="with a number, the default is random",
        )
        command.add_argument(
            "--number", type=_counting_number, metavar="N", help="the deal's number"
        )
    dealing.add_argument(
        "--count",
        type=_counting_number,
        default=1,
        metavar="K",
        help="deals N to N+K-1; needs --json",
    )

    opening.add_argument("--daily", action="store_true", help="today's Daily Challenge")
    dealing.add_argument(
        "--daily",
        type=_day,
        nargs="?",
        const=today(),
        metavar="YYYY-MM-DD",
        help="that day's Daily Challenge (default today, UTC)",
    )

    serving = add("serve", "run a leaderboard server")
    serving.add_argument("--host", default="127.0.0.1", help="default %(default)s")
    serving.add_argument("--port", type=int, default=8000, help="default %(default)s")
    serving.add_argument("--database", metavar="URL", help="sqlite:///FILE or postgresql://...")
    serving.add_argument(
        "--trust-proxy", metavar="ADDRESSES", help="whose X-Forwarded-For to believe"
    )
    for flag, most in (("--registrations-per-hour", 100), ("--results-per-minute", 300)):
        serving.add_argument(
            flag,
            type=_limit,
            default=most,
            metavar="N",
            help="from one address; 0 for no limit (default %(default)s)",
        )

    solving = add("solve", "say whether boards can be won, and how")
    grading = add("grade", "measure how hard boards are")
    for command in (solving, grading):
        command.add_argument("files", nargs="+", metavar="FILE", help=_BOARD_HELP)
        command.add_argument(
            "--jobs",
            type=_counting_number,
            default=1,
            metavar="N",
            help="processes to use (default 1)",
        )

    reviewing = add("review", "find the move that lost a game")
    reviewing.add_argument("file", metavar="FILE", help=_BOARD_HELP)
    reviewing.add_argument("moves", nargs="*", metavar="MOVE", help="a card such as 6S, or draw")

    formats = add("history", "list your games").add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="for a spreadsheet")
    for command_or_group in (dealing, solving, grading, reviewing, formats):
        command_or_group.add_argument("--json", action="store_true", help="one object a line")
    return parser


def _day(text: str) -> date:
    try:
        return day_from_text(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r}: {error}") from None


def _limit(text: str) -> int:
    return 0 if text == "0" else _counting_number(text)


def _counting_number(text: str) -> int:
    digits = text.replace(",", "")
    if not (digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= LAST_DEAL):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {LAST_DEAL:,}")
    return int(digits)
