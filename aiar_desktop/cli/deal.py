"""`aiar deal` and `aiar puzzle`: numbered boards."""

import json
import sys
from argparse import Namespace
from functools import partial

from aiar_desktop.cli.batch import run_all
from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.daily.days import daily_deal
from aiar_desktop.engine.board_text import write_board
from aiar_desktop.engine.deals import LAST_DEAL
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.puzzles import catalogue


def deal(options: Namespace) -> int:
    if options.daily:
        return _deal_daily(options)
    rules = RULES[options.game].with_variant(options.variant or "")
    level = Level(options.level or Level.RANDOM)
    if options.count > 1 and not options.json:
        raise BadInputError("--count above 1 needs --json, since board text holds one board")
    room = LAST_DEAL - options.count + 1
    named = _first_code(rules, level, options)
    first = options.number or min(named.number, room)
    if first > room:
        raise BadInputError(f"--count runs past the last deal, {LAST_DEAL:,}")
    codes = partial(DealCode, named.rules, level, edition=named.edition)
    for code in run_all(codes, range(first, first + options.count), 1, "Deals"):
        board = write_board(code.deal())
        if options.json:
            facts = {"game": rules.name, "level": level, "number": code.number, "board": board}
            facts |= {"edition": code.edition, "step": code.step, "code": str(code)}
            print(json.dumps(facts))
        else:
            print(board, end="")
            if not options.number:
                print(f"Deal code: {code}", file=sys.stderr)
    return 0


def _first_code(rules: Rules, level: Level, options: Namespace) -> DealCode:
    """A number without an edition means the first; a fresh deal comes from the newest."""
    if options.number:
        return DealCode(rules, level, options.number, options.edition or 1)
    return DealCode.fresh(rules, level, edition=options.edition)


def _deal_daily(options: Namespace) -> int:
    if options.level or options.number or options.edition or options.variant or options.count > 1:
        raise BadInputError("--daily goes with --game alone")
    board = write_board(daily_deal(RULES[options.game], options.daily))
    facts = {"game": options.game, "date": str(options.daily), "board": board}
    print(f"{json.dumps(facts)}\n" if options.json else board, end="")
    return 0


def puzzle(options: Namespace) -> int:
    numbers = range(options.number, options.number + options.count)
    catalogue.puzzle(numbers[-1])  # so that too high a number is refused before any is printed
    for number in numbers:
        found = catalogue.puzzle(number)
        board = write_board(found.position)
        if options.json:
            facts = {"number": number, "game": found.position.rules.name, "board": board}
            print(json.dumps(facts | {"rating": found.rating, "theme": found.theme or None}))
        else:
            print(f"# Puzzle {number}, rated {found.rating}\n{board}", end="")
    return 0
