"""What a puzzle is about. Each theme is a fact about its first moves, of which only one wins."""

from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.traps import QUIET_MOVES
from aiar_desktop.puzzles.themes import Theme
from builders.puzzles.endgame import (
    Endgame,
    can_go_on,
    counts_allow,
    has_a_last_card,
    moves,
    remembered,
    winning_moves,
)

_DIG_CARDS, _DIG_MOVES = 3, 6
"""To dig is to take so many cards of one column within so many moves."""


def plausible_moves(game: Endgame) -> list[int]:
    """Those that neither counting the ranks nor looking a few moves ahead rules out."""
    return [
        move
        for move, after in moves(game).items()
        if counts_allow(after) and can_go_on(after, QUIET_MOVES)
    ]


def theme_of(game: Endgame) -> Theme | None:
    """The first that fits. None if the wrong moves lose for no reason that has a name."""
    [right] = winning_moves(game)
    won = moves(game)[right]
    wrong = {at: after for at, after in moves(game).items() if at != right and counts_allow(after)}
    if not wrong:
        turns = all(moves(won)[move].top == game.top for move in winning_moves(won))
        return Theme.TURNING if turns else Theme.STRANDED
    if any(_spends_the_last_card(game, move) for move in wrong):
        return Theme.LAST
    if _must_dig(game, right, len(game.columns[right]) - _DIG_CARDS, _DIG_MOVES):
        return Theme.DIG
    if all(map(_one_column_loses, wrong.values())):
        return Theme.BURIED
    return Theme.EQUAL if any(after.top == won.top for after in wrong.values()) else None


def _spends_the_last_card(game: Endgame, move: int) -> bool:
    """Whether one card ends every win, and the move plays it or soon leaves none that can."""
    if len(last := _last_columns(game)) > 1:
        return False
    if move in last and len(game.columns[move]) == 1:
        return True
    after = moves(game)[move]
    goes_on = can_go_on(after, QUIET_MOVES, counts_allow)
    return goes_on and not can_go_on(after, QUIET_MOVES, has_a_last_card)


@remembered
def _last_columns(game: Endgame) -> frozenset[int]:
    """Those whose back card ends some win."""
    if game.cards_left == 1:
        return frozenset(moves(game))
    return frozenset().union(*(_last_columns(moves(game)[move]) for move in winning_moves(game)))


def _must_dig(game: Endgame, column: int, height: int, within: int) -> bool:
    """Whether every win has the column down to that height within so many moves."""
    if len(game.columns[column]) <= height:
        return True
    onward = (moves(game)[move] for move in winning_moves(game))
    return min(within - 1, height) >= 0 and all(
        _must_dig(after, column, height, within - 1) for after in onward
    )


def _one_column_loses(game: Endgame) -> bool:
    """Whether the order of some column would lose, even if all the other cards were free."""
    for kept, column in enumerate(game.columns):
        others = b"".join(game.columns[:kept] + game.columns[kept + 1 :])
        if len(column) > 1 and not _wins_loosely(column, bytes(sorted(others)), game.top):
            return True
    return False


@remembered
def _wins_loosely(column: bytes, free: bytes, top: int) -> bool:
    if not counts_allow(Endgame((column, free), top)):
        return False
    if len(column) < 2:
        return True
    for step in ring.STEPS[top]:
        if column[-1] == step.rank and _wins_loosely(column[:-1], free, step.rank):
            return True
        fewer = free.replace(bytes([step.rank]), b"", 1)
        if fewer != free and _wins_loosely(column, fewer, step.rank):
            return True
    return False
