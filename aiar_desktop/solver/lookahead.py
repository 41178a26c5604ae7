"""Looking a few moves ahead, as a player can."""

from aiar_desktop.engine.position import Position


def longest_run(position: Position, limit: int) -> int:
    """How many more moves can be made, counting no further than `limit`."""
    longest = 0
    for move in position.legal_moves if limit else ():
        longest = max(longest, 1 + longest_run(position.play(move), limit - 1))
        if longest == limit:
            break
    return longest


def wins_by_itself(position: Position) -> bool:
    """Whether moves are left, every one of them is forced, and they clear the table."""
    while len(moves := position.legal_moves) == 1:
        position = position.play(moves[0])
        if position.is_won:
            return True
    return False
