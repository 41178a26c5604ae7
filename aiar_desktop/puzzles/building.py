"""Finding puzzles in simulated play, and rating them. The app never imports this."""

from collections.abc import Iterator
from typing import cast

from aiar_desktop.engine.deals import LAST_DEAL
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import ALL_IN_A_ROW
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.grade import first_winning_line
from aiar_desktop.levels.level import Level
from aiar_desktop.levels.one_pile.bit_table import BitTable
from aiar_desktop.levels.one_pile.players import MODEL, WhimPlayer, win_rate
from aiar_desktop.levels.one_pile.traps import QUIET_MOVES
from aiar_desktop.puzzles.catalogue import FEWEST_CARDS, GENTLE, MOST_CARDS, Puzzle
from aiar_desktop.puzzles.rating import expected_score
from aiar_desktop.puzzles.themes import theme_of
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.solver.lookahead import longest_run

STRENGTHS = {
    WhimPlayer(sight=0, whim=12): 500,
    WhimPlayer(sight=2, whim=8): 800,
    WhimPlayer(sight=4, whim=6): 1100,
    WhimPlayer(sight=6, whim=4): 1400,
    WhimPlayer(sight=9, whim=4): 1700,
}
"""The players that ratings come from, each with the rating that it is taken to have."""
_GAMES = 40
_MOST_GENTLE_CARDS = 11
_SIZE_SLACK = 2


def build_puzzle(seed: str, index: int) -> Puzzle:
    """The same arguments always give the same puzzle."""
    dice, gentle = Dice("puzzle", seed, index), index < GENTLE
    most = _MOST_GENTLE_CARDS if gentle else MOST_CARDS
    # The lesser of two throws, so that small puzzles, which more people can solve, are commoner.
    size = FEWEST_CARDS + min(dice.below(most - FEWEST_CARDS + 1) for _ in range(2))
    sizes = range(size, min(most, size + _SIZE_SLACK) + 1)
    while True:
        code = DealCode(ALL_IN_A_ROW, Level.RANDOM, 1 + dice.below(LAST_DEAL))
        for position, wrong in _one_way_positions(cast("PilePosition", code.deal()), dice):
            quiet = all(longest_run(each, QUIET_MOVES) == QUIET_MOVES for each in wrong)
            if position.cards_left in sizes and quiet != gentle:
                line = first_winning_line(position)
                theme = theme_of(position, line)
                return Puzzle(position, line, _rating(position, dice), theme, str(code))


def _one_way_positions(
    deal: PilePosition, dice: Dice
) -> Iterator[tuple[PilePosition, list[PilePosition]]]:
    """Where only one of several moves wins, each with the positions that the others lead to.

    They are met by the model player, which takes back each move that loses.
    """
    solver, position = solver_for(deal), deal
    while position.cards_left >= FEWEST_CARDS and solver.is_winnable(position):
        table = BitTable(position)
        options = table.options(table.table, table.top, 0)
        if position.cards_left <= MOST_CARDS:
            after = (position.play(option.card) for option in options)
            wrong = [each for each in after if not solver.is_winnable(each)]
            if wrong and len(wrong) == len(options) - 1:
                yield position, wrong
        while not solver.is_winnable(position.play((choice := MODEL.choose(options, dice)).card)):
            options.remove(choice)
        position = position.play(choice.card)


def _rating(position: PilePosition, dice: Dice) -> int:
    """The one at which Elo's formula expects as many wins from the players as they had."""
    wins = sum(win_rate(player, position, _GAMES, dice) for player in STRENGTHS)
    return min(
        range(300, 2410, 10),
        key=lambda rating: abs(wins - sum(expected_score(s, rating) for s in STRENGTHS.values())),
    )
