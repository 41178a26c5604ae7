"""A puzzle's rating, from the chances of simulated players who know the usual tricks."""

from functools import cache
from statistics import fmean
from typing import NamedTuple

from aiar_desktop.puzzles.choice import expected_score
from builders.puzzles.endgame import (
    Endgame,
    can_go_on,
    can_win,
    counts_allow,
    has_a_last_card,
    moves,
)

_RATINGS = range(300, 2410, 10)


class Rater(NamedTuple):
    """Picks at random among the moves in which it finds no fault."""

    rating: int
    """What it is taken to have."""
    sight: int
    """How many more moves it looks ahead."""
    counts_from: int = 0
    """With this many cards or fewer, it sees when the ranks that are left can make no chain."""
    knows_the_last_card: bool = False
    """Whether, in counting, it sees that a chain must end at the back of a column."""

    def chance(self, puzzle: Endgame) -> float:
        """Of clearing the table without one wrong move."""

        @cache
        def chance_from(game: Endgame) -> float:
            if not game.cards_left or not can_win(game):
                return can_win(game)
            counting = has_a_last_card if self.knows_the_last_card else counts_allow
            sound = counting if game.cards_left <= self.counts_from else None
            tempting = (each for each in moves(game).values() if can_go_on(each, self.sight, sound))
            return fmean(map(chance_from, tempting))

        return chance_from(puzzle)


RATERS = (
    Rater(500, sight=1),
    Rater(800, sight=2, counts_from=12),
    Rater(1100, sight=3, counts_from=18),
    Rater(1400, sight=4, counts_from=24, knows_the_last_card=True),
    Rater(1700, sight=6, counts_from=30, knows_the_last_card=True),
    Rater(2000, sight=9, counts_from=30, knows_the_last_card=True),
)


def rating_of(puzzle: Endgame) -> int:
    """The one at which Elo's formula expects as many wins as the raters' chances add up to."""
    wins = sum(rater.chance(puzzle) for rater in RATERS)
    return min(
        _RATINGS,
        key=lambda rating: abs(wins - sum(expected_score(each.rating, rating) for each in RATERS)),
    )
