"""How good the rules of thumb are, how often a loss is explained, and what a hint says and costs.

python -m tests.benchmarks.coach rules|losses|hints DEALS GAME-LEVEL ...
"""

import sys
from collections import Counter, defaultdict
from itertools import count, islice
from statistics import fmean, median
from time import process_time

from aiar_desktop.engine.cards import ACE, DRAW, RANKS
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.coach import PileCoach, rules_of_thumb
from aiar_desktop.games.one_pile.traps import winning_lines
from aiar_desktop.levels.catalogue import newest_edition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.solver.coach import NO_ORDER
from aiar_desktop.solver.lookahead import longest_run
from aiar_desktop.solver.review import verdict_on
from builders.one_pile.bit_table import BitTable
from builders.one_pile.players import MODEL
from tests.benchmarks.common import spread

COACH = PileCoach()
SIGHT = 4


def deals(rules, level):
    return (DealCode(rules, level, n, newest_edition(rules, level)).deal() for n in count(1))


def looks_safe(position):
    """To a player who counts the ranks and looks ahead."""
    counts = Counter(card.rank for card in position.table_cards)
    tally = ring.tally_of([counts[rank] for rank in RANKS], position.top.rank - ACE)
    ends = ring.ranks_in(ring.possible_ends(tally)) if tally else ()
    can_end = any(column[0].rank - ACE in ends for column in position.columns if column)
    return can_end and longest_run(position, SIGHT) == min(SIGHT, position.cards_left)


def measure_rules(source, size):
    """Along one winning line of each deal, at the choices with a trap that looks safe."""
    picked, by_chance = defaultdict(list), defaultdict(list)
    lines = (line for deal in source for line in islice(winning_lines(deal, "coach"), 1))
    for line in islice(lines, size):
        for position, winning, _, traps in line:
            if traps := [*filter(looks_safe, traps)]:
                when = "under way" if position.top else "opening"
                best = max(
                    winning + traps,
                    key=lambda after: (rules_of_thumb.points(position, after.top), after.top),
                )
                picked[when].append(best in winning)
                by_chance[when].append(len(winning) / len(winning + traps))
    for when, right in picked.items():
        chance = fmean(by_chance[when])
        print(f"  {when}: {fmean(right):.1%} of {len(right)} keep the win, {chance:.1%} by chance")


def played_by_the_model(deal, dice):
    game = Game.from_moves(deal)
    while game.position.legal_moves:
        table = BitTable(game.position)
        option = MODEL.next_card(table, table.table, table.top, dice)
        game = game.play(option.card if option else DRAW)
    return game


def losses(source):
    """One game of each deal, where it is lost: its positions from before the fatal move."""
    for number, deal in enumerate(source, 1):
        game, solver = played_by_the_model(deal, Dice("coach", number)), solver_for(deal)
        if fatal := verdict_on(game, solver).fatal:
            yield game.positions[fatal - 1 :], game.moves[fatal - 1], solver


def measure_losses(source, size):
    proofs, rules, close, delays = Counter(), Counter(), Counter(), []
    for (before, *after), fatal, solver in islice(losses(source), size):
        if proof := COACH.plain_reason(after[0]):
            proofs[proof.kind] += 1
            continue
        rule = COACH.rule_of_thumb(before, fatal, solver)
        if rule and rule.kind != NO_ORDER:
            (close if str(rule.remark.text).startswith("A close call") else rules)[rule.kind] += 1
        delays.append(after.index(next(filter(COACH.plain_reason, after))))
    found = {"a proof": proofs, "else a rule of thumb": rules, "else a close call": close}
    for name, kinds in found.items():
        listed = ", ".join(f"{why} {number}" for why, number in kinds.most_common())
        print(f"  {name}: {kinds.total() / size:.0%}; {listed}")
    print(f"  without a proof, one comes a median of {median(delays or [0]):.0f} moves later")


def measure_hints(source, size):
    """Following nothing but hints. The times are of the processor, after the first hint."""
    said, milliseconds, favourite = Counter(), [], []
    for deal in islice(source, size):
        position, solver = deal, solver_for(deal)
        hint = COACH.hint(position, solver)
        # A solver of its own, so that its proofs do not speed the hints.
        judge = solver_for(deal)
        while hint.moves:
            move = hint.moves[0]
            winning = [m for m in position.legal_moves if judge.finds_win(position.play(m))]
            if 0 < len(winning) < len(position.legal_moves):
                remarks = COACH.why_good(position, hint, judge)
                texts = (each.text.values.get("one", each.text).template for each in remarks)
                said[next((text for text in texts if "only move" not in text), "nothing")] += 1
            if winning[1:] and position.rules.is_one_chain:
                favourite.append(move == min(winning, key=rules_of_thumb.ranked(position).index))
            position, began = position.play(move), process_time()
            hint = COACH.hint(position, solver)
            milliseconds.append(1000 * (process_time() - began))
    print(f"  {spread(milliseconds)}")
    if favourite:
        print(f"  the rules' favourite among several winning moves: {fmean(favourite):.0%}")
    for text, times in said.most_common():
        print(f"  {times / said.total():4.0%} of {said.total()} real choices: {text}")


def main(what, size, *wanted):
    measure = {"rules": measure_rules, "losses": measure_losses, "hints": measure_hints}[what]
    for name in wanted:
        game, _, level = name.rpartition("-")
        print(name, flush=True)
        measure(deals(RULES[game], Level(level)), int(size))


if __name__ == "__main__":
    main(*sys.argv[1:])
