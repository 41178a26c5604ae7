"""How often a player can check the reason for a loss, how soon otherwise, and how long it takes.

python -m tests.benchmarks.coach [LOSSES] [GAME-LEVEL ...]
"""

import sys
from collections import Counter
from itertools import count, islice
from statistics import median
from time import process_time

from aiar_desktop.engine.cards import DRAW
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.coach import PileCoach
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.levels.catalogue import newest_edition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.solver.review import verdict_on
from builders.one_pile.bit_table import BitTable
from builders.one_pile.players import MODEL
from tests.benchmarks.common import spread


def played_by_the_model(deal, dice):
    game = Game.from_moves(deal)
    while game.position.legal_moves:
        table = BitTable(game.position)
        option = MODEL.next_card(table, table.table, table.top, dice)
        game = game.play(option.card if option else DRAW)
    return game


def losses(rules, level):
    """The positions from the fatal move on, in one game of each deal."""
    for number in count(1):
        deal = DealCode(rules, level, number, newest_edition(rules, level)).deal()
        game = played_by_the_model(deal, Dice("coach", number))
        if fatal := verdict_on(game, solver_for(deal)).fatal:
            yield game.positions[fatal:]


def measure(rules, level, size):
    kinds, delays, early, milliseconds = Counter(), [], 0, []
    for positions in islice(losses(rules, level), size):
        for position in positions:
            began = process_time()
            reason = PileCoach().plain_reason(position)
            milliseconds.append(1000 * (process_time() - began))
            if reason:
                break
        early += not position.is_dead_end
        if delay := positions.index(position):
            delays.append(delay)
        else:
            kinds[reason.kind] += 1
    listed = ", ".join(f"{why} {number}" for why, number in kinds.most_common())
    print(f"{rules.name} {level}: {kinds.total() / size:.0%} at the fatal move; {listed}")
    print(f"  the others a median of {median(delays or [0]):.0f} moves later")
    print(f"  {early / size:.0%} before the dead end; {spread(milliseconds)}", flush=True)


def main(size="200", *wanted):
    for rules in RULES.values():
        for level in Level if isinstance(rules, PileRules) else ():
            if not wanted or f"{rules.name}-{level}" in wanted:
                measure(rules, level, int(size))


if __name__ == "__main__":
    main(*sys.argv[1:])
