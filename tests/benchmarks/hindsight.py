"""A rival of the odds in Tri Peaks: it solves shuffles of the unseen cards, and averages.

The app's solver would take hours over 2,000 games, so this one is compiled, and checked against it.
"""

import numpy as np
from numba import njit

from aiar_desktop import DRAW, solve
from aiar_desktop.engine.cards import RANKS
from aiar_desktop.engine.deals import shuffled_deal
from aiar_desktop.engine.seen import Seen

SHUFFLES = 20
NEVER = 99


class HindsightSampler:
    def __init__(self, rules):
        places = range(rules.columns)
        tables, steps = [frozenset(places)], []
        self.numbers = {tables[0]: 0}
        for table in tables:
            free = [place for place in table if table.isdisjoint(rules.covers[place])]
            for after in (table - {place} for place in free):
                if self.numbers.setdefault(after, len(tables)) == len(tables):
                    tables.append(after)
            row = [(place, self.numbers[table - {place}]) for place in free]
            steps.append(row + [(-1, 0)] * (11 - len(row)))
        self.steps = np.array(steps, np.int32)
        self.cleared = np.array([len(places) - len(table) for table in tables])
        self.fitting = np.array([[0, 0], *([*rules.neighbours(r), 0][:2] for r in RANKS)])
        self.drawn = np.full((len(tables), len(RANKS) + 2), NEVER, np.int8)
        for start in (shuffled_deal(rules, number) for number in range(1, 21)):
            cards = np.array([each.rank for each in start.cards])
            assert self.best(0, cards[:28], cards[28], cards[29:]) == solve(start).score

    def best(self, table, ranks, top, stock):
        shared = (self.steps, self.cleared, self.fitting, self.drawn)
        return best_score(*shared, table, ranks, top, stock)

    def play(self, position, dice):
        random = np.random.default_rng(dice.below(2**32))
        while moves := position.legal_moves:
            position = position.play(self.choose(position, random) if moves[1:] else moves[0])
        return position.score

    def choose(self, position, random):
        unseen = Seen.at(position).unseen
        places = {column[0]: place for place, column in enumerate(position.columns) if column}
        hidden = [place for card, place in places.items() if card in unseen]
        ranks = np.array([column[0].rank if column else 0 for column in position.columns])
        tables = {
            move: self.numbers[frozenset(place for card, place in places.items() if card != move)]
            for move in position.legal_moves
        }
        totals, pool = dict.fromkeys(tables, 0), np.array(sorted(c.rank for c in unseen), int)
        for _ in range(SHUFFLES):
            random.shuffle(pool)
            ranks[hidden], stock = pool[: len(hidden)], pool[len(hidden) :]
            for move, table in tables.items():
                top, rest = (stock[0], stock[1:]) if move is DRAW else (move.rank, stock)
                totals[move] += self.best(table, ranks, top, rest)
        return max(totals, key=totals.get)  # a card rather than a draw, where they tie


@njit
def best_score(steps, cleared, fitting, drawn, first, ranks, top, stock):
    """`drawn[table, rank]` is the fewest draws that leave that rank on the pile; last, any rank."""
    next_fit = np.full((len(stock) + 1, 14), NEVER, np.int8)
    for at in range(len(stock) - 1, -1, -1):
        next_fit[at] = next_fit[at + 1]
        next_fit[at, fitting[stock[at], 0]] = next_fit[at, fitting[stock[at], 1]] = at + 1
    drawn[first, top] = drawn[first, 14] = 0
    reached = [np.int32(first)]
    for table in reached:
        for step in range(11):
            place, after = steps[table, step, 0], steps[table, step, 1]
            if place < 0:
                break
            rank = ranks[place]
            in_a_run = min(drawn[table, fitting[rank, 0]], drawn[table, fitting[rank, 1]])
            draws = min(in_a_run, next_fit[drawn[table, 14], rank])
            if draws < NEVER:
                if drawn[after, 14] == NEVER:
                    reached.append(after)
                drawn[after, rank] = min(drawn[after, rank], draws)
                drawn[after, 14] = min(drawn[after, 14], draws)
        score = cleared[table] + (len(stock) - drawn[table, 14]) * (cleared[table] == 28)
        drawn[table] = NEVER
    return score
