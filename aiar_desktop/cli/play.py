"""`aiar play`: from the arguments to what the window is asked to show."""

from argparse import Namespace
from os.path import lexists

from aiar_desktop.cli.board_files import board_in, read_file
from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.cli.window import open_window
from aiar_desktop.engine.board_text import write_board
from aiar_desktop.engine.typed_text import decode
from aiar_desktop.games import RULES
from aiar_desktop.model.request import Request
from aiar_desktop.puzzles.catalogue import puzzle


def play(options: Namespace) -> int:
    return open_window(_request(options))


def _request(options: Namespace) -> Request:
    names_deal = options.level or options.number or options.edition
    if options.variant and (options.daily or not (options.file or options.game)):
        raise BadInputError(f"--{options.variant} goes with --game or a FILE, and not with --daily")
    if options.puzzle is not None and (options.file or options.game or options.daily or names_deal):
        raise BadInputError("--puzzle goes alone")
    if options.file and (options.game or names_deal):
        raise BadInputError("give either a FILE or --game, --level, --edition and --number")
    if options.daily and (options.file or names_deal):
        raise BadInputError("--daily goes with --game alone")
    if options.edition and not (options.game and options.level):
        raise BadInputError("--edition goes with --game and --level")
    if options.file:
        return _file_or_code(options.file, options.variant)
    request = Request(
        game=options.game,
        level=options.level,
        number=options.number,
        daily=options.daily,
        edition=options.edition,
        puzzle=options.puzzle,
        variant=options.variant,
    )
    # What does not exist is refused here, before a window opens.
    if options.variant:
        RULES[options.game].with_variant(options.variant)
    if options.edition:
        request.code(RULES[options.game])
    if options.puzzle:
        puzzle(options.puzzle)
    return request


def _file_or_code(word: str, variant: str | None) -> Request:
    from aiar_desktop.replays.envelope import holds_code  # not needed for start-up
    from aiar_desktop.replays.replay import Replay

    message = word
    if lexists(word) or not holds_code(word):
        data = read_file(word)
        try:
            return Request(board=write_board(board_in(word, data, variant)))
        except BadInputError:
            if not holds_code(message := decode(data)):
                raise
    if variant:
        raise BadInputError(f"--{variant} does not go with a code, which names its own rules")
    return Request(replay=Replay.find_in(message).code)
