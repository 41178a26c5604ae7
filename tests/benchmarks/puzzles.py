"""Whether higher ratings are harder for the planner, which had no part in rating."""

from collections import Counter
from statistics import fmean

from aiar_desktop.engine.dice import Dice
from aiar_desktop.levels.one_pile.planner import planner_win_rate
from aiar_desktop.puzzles.catalogue import puzzle, puzzle_count

GAMES_EACH = 10

if __name__ == "__main__":
    puzzles = sorted(map(puzzle, range(1, puzzle_count() + 1)), key=lambda each: each.rating)
    for third in range(3):
        some = puzzles[third * len(puzzles) // 3 : (third + 1) * len(puzzles) // 3]
        solved = fmean(
            planner_win_rate(each.position, GAMES_EACH, Dice(each.source)) for each in some
        )
        cards = fmean(each.position.cards_left for each in some)
        print(
            f"rated {some[0].rating} to {some[-1].rating}: {cards:.1f} cards, {solved:.0%} solved"
        )
    print(dict(Counter(each.theme or "no theme" for each in puzzles)))
