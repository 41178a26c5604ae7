"""`aiar replay`."""

import json
from argparse import Namespace

from aiar_desktop.cli.board_files import read_file
from aiar_desktop.engine.board_text import write_board
from aiar_desktop.engine.typed_text import decode
from aiar_desktop.replays.replay import Replay


def replay(options: Namespace) -> int:
    words = " ".join(options.code)
    found = Replay.find_in(decode(read_file(words)) if words == "-" else words)
    game, moves = found.game, list(map(str, found.game.moves))
    end, board = game.position, write_board(game.start)
    if options.json:
        facts = {"game": end.rules.name, "board": board, "moves": moves}
        result = {"won": end.is_won, "score": end.score}
        reported = {"seconds": found.seconds, "hints": found.hints, "undos": found.undos}
        print(json.dumps(facts | result | reported))
    else:
        print(board)
        print("Moves:", *moves)
        print(f"{'Won' if end.is_won else 'Not won'}, score {end.score}.")
        undos = "" if found.undos is None else f", undos {found.undos}"
        print(f"As the sender reports them: {found.seconds} s, hints {found.hints}{undos}.")
    return 0
