"""How often the coach has a short proof for a loss, and how long it takes to find.

python -m tests.benchmarks.coach [LOSSES] [GAME-LEVEL ...]
"""

import sys
from collections import Counter
from itertools import count, islice
from statistics import quantiles
from time import process_time

from aiar_desktop.engine.cards import DRAW
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.games import RULES
from aiar_desktop.levels.catalogue import newest_edition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.levels.one_pile.bit_table import BitTable
from aiar_desktop.levels.one_pile.players import MODEL
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.solver.one_pile.analysis.reasons import reason_lost
from aiar_desktop.solver.review import verdict_on


def played_by_the_model(deal, dice):
    game = Game.from_moves(deal)
    while game.position.legal_moves:
        table = BitTable(game.position)
        option = MODEL.next_card(table, table.table, table.top, dice)
        game = game.play(option.card if option else DRAW)
    return game


def losses(rules, level):
    """The position after the fatal move, in one game of each deal."""
    for number in count(1):
        deal = DealCode(rules, level, number, newest_edition(rules, level)).deal()
        game = played_by_the_model(deal, Dice("coach", number))
        if fatal := verdict_on(game, solver_for(deal)).fatal:
            yield game.positions[fatal]


def main(size="200", *wanted):
    for rules in RULES.values():
        for level in Level:
            if wanted and f"{rules.name}-{level}" not in wanted:
                continue
            kinds, seconds = Counter(), []
            for position in islice(losses(rules, level), int(size)):
                began = process_time()
                kinds[reason_lost(position).why] += 1
                seconds.append(process_time() - began)
            short = sum(number for why, number in kinds.items() if why.short) / len(seconds)
            p95 = quantiles(seconds, n=20)[-1]
            listed = ", ".join(f"{why} {number}" for why, number in kinds.most_common())
            print(f"{rules.name} {level}: {short:.0%} short, p95 {p95:.2f} s; {listed}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
