"""The puzzles by theme, and how the planner, which had no part in rating, fares at each rating."""

from collections import Counter
from statistics import fmean

from aiar_desktop.engine.dice import Dice
from aiar_desktop.puzzles.catalogue import puzzle, puzzle_count
from aiar_desktop.puzzles.choice import Band, Choice
from builders.one_pile.planner import planner_win_rate
from builders.puzzles.endgame import Endgame
from builders.puzzles.ideas import plausible_moves

GAMES_EACH = 6
FIRST_FILE = 1000

if __name__ == "__main__":
    puzzles = {number: puzzle(number) for number in range(1, puzzle_count() + 1)}
    solved = {
        number: planner_win_rate(each.position, GAMES_EACH, Dice(each.source))
        for number, each in puzzles.items()
    }
    for band in Band:
        numbers = Choice(band=band).numbers({})
        cards = fmean(puzzles[number].position.cards_left for number in numbers)
        share = fmean(solved[number] for number in numbers)
        print(f"{band}: {len(numbers)} puzzles, {cards:.1f} cards, {share:.0%} solved")
    every = list(puzzles.values())
    for some in (every[:FIRST_FILE], every[FIRST_FILE:]):
        plausible = [len(plausible_moves(Endgame.of(each.position))) for each in some]
        print(dict(Counter(each.theme or "no theme" for each in some)))
        print("plausible first moves:", sorted(Counter(plausible).items()))
