"""The commands and their options."""

import argparse
from collections.abc import Callable, Sequence
from datetime import date
from ipaddress import ip_network
from pathlib import Path
from typing import NoReturn

from aiar_desktop import __version__
from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.daily.days import day_from_text, today
from aiar_desktop.engine.deals import LAST_DEAL
from aiar_desktop.games import RULES, VARIANTS, rules_named
from aiar_desktop.levels.level import Level
from aiar_desktop.model.request import NEXT_PUZZLE

_BOARD_HELP = "board text; - is standard input"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see {self.prog} --help)")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Raises BadInputError. `--help` and `--version` print their text and exit."""
    parser = _parser()
    if arguments[0] not in COMMANDS and _looks_like_a_file(arguments[0]):
        arguments = ["play", *arguments]  # as a desktop's "Open with" passes it
    options, rest = parser.parse_known_args(arguments)
    # argparse leaves over the files or moves that come after an option.
    listed = getattr(options, "files", getattr(options, "moves", None))
    if listed is not None and not any(word.startswith("-") and word != "-" for word in rest):
        listed.extend(rest)
    elif rest or not options.command:
        parser.error(f"unrecognized arguments: {' '.join(rest or arguments)}")
    return options


def _looks_like_a_file(word: str) -> bool:
    path = Path(word)
    return not word.startswith("-") and bool(path.suffix or path.parent.name or path.is_file())


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="aiar",
        description="All in a Row solitaire and its kin. With no command, opens the window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"All in a Row {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    for name, (purpose, add_options) in COMMANDS.items():
        add_options(
            commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        )
    return parser


def _play(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", nargs="?", metavar="FILE", help=f"a replay code, or {_BOARD_HELP}")
    _add_deal_code(command, needs_game=False)
    command.add_argument("--daily", action="store_true", help="today's Daily Challenge")
    command.add_argument(
        "--puzzle",
        type=_counting_number,
        nargs="?",
        const=NEXT_PUZZLE,
        metavar="N",
        help="that puzzle (default the next one for you)",
    )


def _deal(command: argparse.ArgumentParser) -> None:
    _add_deal_code(command, needs_game=True)
    _add_count(command, "deals N to N+K-1; needs --json")
    command.add_argument(
        "--daily",
        type=_day,
        nargs="?",
        const=today(),
        metavar="YYYY-MM-DD",
        help="that day's Daily Challenge (default today)",
    )
    _add_json(command)


def _puzzle(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--number", type=_counting_number, required=True, metavar="N", help="the puzzle's number"
    )
    _add_count(command, "puzzles N to N+K-1")
    _add_json(command)


def _boards(command: argparse.ArgumentParser) -> None:
    command.add_argument("files", nargs="+", metavar="FILE", help=_BOARD_HELP)
    command.add_argument(
        "--jobs", type=_counting_number, default=1, metavar="N", help="processes to use (default 1)"
    )
    _add_variant(command)
    _add_json(command)


def _odds(command: argparse.ArgumentParser) -> None:
    command.add_argument("files", nargs="+", metavar="FILE", help=_BOARD_HELP)
    _add_variant(command)
    _add_json(command)


def _review(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help=_BOARD_HELP)
    command.add_argument("moves", nargs="*", metavar="MOVE", help="such as 6S, draw or 9C-4C")
    _add_variant(command)
    _add_json(command)


def _replay(command: argparse.ArgumentParser) -> None:
    command.add_argument("code", nargs="+", metavar="CODE", help="- is standard input")
    _add_json(command)


def _history(command: argparse.ArgumentParser) -> None:
    formats = command.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="for a spreadsheet")
    formats.add_argument("--json", action="store_true", help="one object a line")


def _serve(command: argparse.ArgumentParser) -> None:
    command.add_argument("--host", default="127.0.0.1", help="default %(default)s")
    command.add_argument("--port", type=int, default=8000, help="default %(default)s")
    command.add_argument("--database", metavar="URL", help="sqlite:///FILE or postgresql://...")
    command.add_argument(
        "--trust-proxy",
        type=_addresses,
        metavar="ADDRESSES",
        help="whose X-Forwarded-For to believe",
    )
    for flag, most in (("--registrations-per-hour", 100), ("--results-per-minute", 300)):
        command.add_argument(
            flag,
            type=_limit,
            default=most,
            metavar="N",
            help="from one address; 0 for no limit (default %(default)s)",
        )


COMMANDS: dict[str, tuple[str, Callable[[argparse.ArgumentParser], None]]] = {
    "play": ("open the window on a board, a deal or a puzzle", _play),
    "deal": ("print numbered deals as board text", _deal),
    "puzzle": ("print puzzles as board text", _puzzle),
    "solve": ("say whether boards can be won, and how", _boards),
    "grade": ("measure how hard boards are", _boards),
    "odds": ("find the best move without looking at the face-down cards", _odds),
    "review": ("find the move that lost a game", _review),
    "replay": ("show the game that a replay code holds", _replay),
    "history": ("list your games", _history),
    "serve": ("run a leaderboard server", _serve),
}


def _add_deal_code(command: argparse.ArgumentParser, *, needs_game: bool) -> None:
    command.add_argument("--game", type=_game, choices=RULES, required=needs_game)
    _add_variant(command)
    command.add_argument(
        "--level",
        type=_level,
        choices=[level.value for level in Level],
        help="with a number, the default is random",
    )
    command.add_argument("--number", type=_counting_number, metavar="N", help="the deal's number")
    command.add_argument(
        "--edition",
        type=_counting_number,
        metavar="N",
        help="the level's catalogue (default 1 with a number, otherwise the newest)",
    )


def _add_variant(command: argparse.ArgumentParser) -> None:
    for variant in VARIANTS:
        command.add_argument(
            f"--{variant}",
            dest="variant",
            action="store_const",
            const=variant,
            help="play by this rule option",
        )


def _add_count(command: argparse.ArgumentParser, meaning: str) -> None:
    command.add_argument("--count", type=_counting_number, default=1, metavar="K", help=meaning)


def _add_json(command: argparse.ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="one object a line")


def _game(text: str) -> str:
    try:
        return rules_named(text).name
    except ValueError:
        return text  # argparse goes on to list the choices


def _level(text: str) -> str:
    return text.strip().lower()


def _addresses(text: str) -> str:
    """Uvicorn accepts a mistyped address without a word, and then trusts no proxy."""
    for address in text.split(",") if text != "*" else ():
        try:
            ip_network(address.strip())
        except ValueError:
            cause = f"{address!r} is not an IP address or a network such as 10.0.0.0/8"
            raise argparse.ArgumentTypeError(cause) from None
    return text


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
