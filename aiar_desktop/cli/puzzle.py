"""`aiar puzzle`."""

import json
from argparse import Namespace

from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.engine.board_text import write_board
from aiar_desktop.puzzles import catalogue


def puzzle(options: Namespace) -> int:
    numbers = range(options.number, options.number + options.count)
    try:
        catalogue.puzzle(numbers[-1])
    except ValueError as error:
        raise BadInputError(str(error)) from None
    for number in numbers:
        found = catalogue.puzzle(number)
        board = write_board(found.position)
        if options.json:
            facts = {"number": number, "game": found.position.rules.name, "board": board}
            print(json.dumps(facts | {"rating": found.rating, "theme": found.theme or None}))
        else:
            print(f"# Puzzle {number}, rated {found.rating}\n{board}", end="")
    return 0
