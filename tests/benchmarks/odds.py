"""How good and how quick the odds are.

exact GAME FIRST LAST STOCK   prints exact values, on those shuffles of golf or golf-wrap
golf [FILE]                   against exact values: a file of those, or else the sample
forecast GAME [SHUFFLES]      the score expected at the deal, against what the odds then score
games GAME [SHUFFLES]         whole games against other players; GAME is such as tri-peaks-wrap
window                        from a real key press to the screen, with frames
"""

import json
import sys
import time
from collections import defaultdict
from dataclasses import replace
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from aiar_desktop import DRAW, move_from_text, odds, read_board, write_board
from aiar_desktop.engine.deals import shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.odds.states import best_of
from aiar_desktop.games.one_pile.rules import WRAP
from aiar_desktop.odds.choose import estimate_on, estimator_for
from aiar_desktop.odds.review import SLIP
from builders.one_pile.bit_table import BitTable
from builders.one_pile.players import TIPS
from tests.benchmarks.common import spread
from tests.benchmarks.odds_exact import exact_scores, stops

SAMPLE = Path(__file__).parent.parent / "data" / "golf-odds.jsonl"
WORTH_A_DRAW = 0.05


def rules_named(name):
    return RULES[name.removesuffix(f"-{WRAP}")].wrapping(name.endswith(WRAP))


def tips_game(position, dice):
    """Each position of the tips player, with its move."""
    while moves := position.legal_moves:
        ranking = {
            card: (
                -min(stop.cards_left for stop in stops(position.play(card))),
                len(position.columns[position.column_of(card)]),
            )
            for card in dice.shuffled(moves)
            if card is not DRAW
        }
        move = max(ranking, key=ranking.get, default=DRAW)
        yield position, move
        position = position.play(move)


def exact(name, first, last, stock):
    """From where the tips leave so large a stock, which is shuffled afresh for two games."""
    for number in range(int(first), int(last) + 1):
        dice = Dice("exact", number)
        opening = tips_game(shuffled_deal(rules_named(name), number), dice)
        start = next((each for each, _ in opening if len(each.stock) <= int(stock)), None)
        if not start:
            continue
        starts = [replace(start, stock=tuple(dice.shuffled(start.stock))) for _ in range(2)]
        met = {each: tip for one in starts for each, tip in tips_game(one, dice)}
        choices = [each for each in met if each.legal_moves[1:]]
        for position, scores in zip(choices, exact_scores(start, choices), strict=True):
            moves = {str(move): {"score": round(score, 4)} for move, score in scores.items()}
            row = {"deal": number, "board": write_board(position), "tips_move": str(met[position])}
            print(json.dumps(row | {"moves": moves}), flush=True)


def golf(file=SAMPLE):
    figures, times, by_stock = defaultdict(list), [], defaultdict(list)
    for row in map(json.loads, Path(file).read_text().splitlines()):
        position, began = read_board(row["board"]), time.process_time()
        _, found, reason, _ = estimate_on(Seen.at(position))
        times.append(1000 * (time.process_time() - began))
        exact = {move_from_text(move): each for move, each in row["moves"].items()}
        scores = {move: each["score"] for move, each in exact.items()}
        best, tip = max(scores.values()), move_from_text(row["tips_move"])
        figures["loss of the odds"].append(best - scores[found.best])
        figures["loss of the tips player"].append(best - scores[tip])
        if len(found.as_good) + 1 < len(found.moves):
            figures["share of real choices with a reason"].append("other" in reason.text.values)
        for name in exact[tip]:
            errors = [getattr(found.moves[move], name) - exact[move][name] for move in exact]
            figures[f"{name}, off by"] += map(abs, errors)
            figures[f"{name}, too high by"] += errors
        cards = {move: score for move, score in scores.items() if move is not DRAW}
        gain = best - max(cards.values())
        figures["share where a draw is best"].append(gain > WORTH_A_DRAW)
        if gain > WORTH_A_DRAW:
            figures["what it gains there"].append(gain)
        if len(cards) > 1:
            wrong = max(cards.values()) - cards[tip] > SLIP
            figures["share of choices of card where the tips slip"].append(wrong)
        elif (tip,) in position.columns and DRAW in scores:
            figures["share where a draw beats a column's last card"].append(gain > WORTH_A_DRAW)
        worst = max(abs(found.moves[move].score - scores[move]) for move in exact)
        by_stock[len(position.stock)].append(worst < 5e-4)
    for name, values in figures.items():
        print(f"{name}: {fmean(values):.4f}")
    ours, tips = (figures[f"loss of the {who}"] for who in ("odds", "tips player"))
    shares = [100 * loss / fmean(tips) for loss in ours]
    print(f"in {len(ours)} positions the odds lose {mean_and_error(shares)}% of what the tips lose")
    exactly = (f"{size}: {fmean(each):.0%}" for size, each in sorted(by_stock.items())[:9])
    print("exact, by the size of the stock:", ", ".join(exactly))
    print("CPU time:", spread(times))


def luck_of(position, move):
    """By the network, against every card that the move could have turned. So its mean is 0."""
    estimator, seen, luck = estimator_for(position.rules), Seen.at(position), 0.0
    network, after = estimator._network, position.play(move)
    state = estimator._after_each_move(seen, estimator._cards(seen))[[seen.legal_moves.index(move)]]
    for card in filter(seen.unseen.__contains__, (after.top, *after.free_cards)):
        turns = network.table.turns(state)
        options = network.table.options(turns.states)
        scores = best_of(network.values(options.states), options.group)[:, 0]
        turned = turns.states[:, card.rank] < state[0, card.rank]
        luck += (scores[turned] - scores @ turns.chance).item()
        state = turns.states[turned]
    return luck


def forecast(name, shuffles=100):
    """Taking the luck off each score leaves their mean as it was, and makes it far surer."""
    too_high = []
    for number in range(1001, 1001 + int(shuffles)):
        position = shuffled_deal(rules_named(name), number)
        expected = max(odds(position).moves.values()).score
        while moves := position.legal_moves:
            move = odds(position).best if moves[1:] else moves[0]
            expected += luck_of(position, move)
            position = position.play(move)
        too_high.append(expected - position.score)
        if len(too_high) % 10 == 0:
            print(f"{len(too_high)} shuffles: too high by {mean_and_error(too_high)}", flush=True)


def mean_and_error(values):
    return f"{fmean(values):.2f} ± {stdev(values) / sqrt(len(values)):.2f}"


def follow_the_odds(position, forecasts, waits):
    """Notes each forecast of a clear with what came of it, and each draw while a card fitted."""
    chances = []
    while moves := position.legal_moves:
        move = moves[0]
        if moves[1:]:
            found = odds(position)
            move = found.best
            chances.append(found.moves[move].clear)
            waits.append(move is DRAW)
        position = position.play(move)
    forecasts.append((chances, position.is_won))
    return position.score


def games(name, shuffles=2000):
    rules = rules_named(name)
    forecasts, waits, scores = [], [], defaultdict(list)
    players = {
        "the odds": lambda start, _: follow_the_odds(start, forecasts, waits),
        "the tips": lambda start, dice: rules.table_size + TIPS.margin(BitTable(start), dice),
    }
    if rules.covers:
        from tests.benchmarks.hindsight import HindsightSampler

        players["hindsight sampling"] = HindsightSampler(rules).play
    for number in range(1, int(shuffles) + 1):
        for player, play in players.items():
            scores[player].append(play(shuffled_deal(rules, number), Dice(player, number)))
        if number % 250 == 0 or number == int(shuffles):
            report(rules, scores, forecasts, waits)


def report(rules, scores, forecasts, waits):
    print(f"{len(forecasts)} shuffles, {time.process_time():.0f} s:")
    for player, own in scores.items():
        behind = [ours - theirs for ours, theirs in zip(scores["the odds"], own, strict=True)]
        clears = fmean(score >= rules.table_size for score in own)
        print(
            f"  {player}: score {fmean(own):.2f}, clears {clears:.1%}; behind the odds by "
            f"{mean_and_error(behind)}"
        )
    print(f"  the odds draw while a card fits at {fmean(waits):.1%} of their choices")
    print(f"  first forecast of a clear: {fmean(each[0] for each, _ in forecasts if each):.1%}")
    fifths = defaultdict(list)
    for chances, won in forecasts:
        for chance in chances:
            fifths[min(4, int(5 * chance))].append((chance, won))
    for _, pairs in sorted(fifths.items()):
        forecast, won = map(fmean, zip(*pairs, strict=True))
        print(f"  forecast {forecast:.1%}, won {won:.1%} ({len(pairs)} choices)", flush=True)


def window():
    from tests.benchmarks.odds_in_window import measure

    measure()


if __name__ == "__main__":
    part, *arguments = sys.argv[1:] or ["golf"]
    {each.__name__: each for each in (exact, golf, forecast, games, window)}[part](*arguments)
