"""Three players on each game's 15 steps, and where each settles. Draws docs/images/levels.svg.

No game here had a part in building or ordering the deals, but for those of Accordion's expert.
"""

from functools import partial
from itertools import chain, islice, pairwise
from pathlib import Path
from random import Random
from statistics import fmean, mode

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.levels.catalogue import newest_catalogue
from aiar_desktop.levels.ladder import STEPS, steps_reached
from aiar_desktop.levels.level import Level
from builders import heart
from builders.accordion import players as snake
from builders.accordion.build import expert_wins
from builders.calculation import cards_left_by_tips
from builders.one_pile.counting import MIDDLING, STRONG, WEAK
from builders.one_pile.judging import HALF_CARE, clears
from builders.one_pile.players import CASUAL, win_rate
from tests.benchmarks.heart import foresighted, planner

LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)
COLOURS = {"weak": "#1a9e55", "middling": "#2d8fe0", "strong": "#d0342c"}
PLOT = Path(__file__).parents[2] / "docs" / "images" / "levels.svg"
GAMES_TO_SETTLE = 20_000


def on_each(rate):
    return lambda deals, dice: fmean(rate(deal, dice=dice) for deal in deals)


def tips(deal, dice, whim, tries=1):
    luck = Random(dice.below(1 << 60))
    return any(not cards_left_by_tips(deal, luck, whim) for _ in range(tries))


def ten_times(play):
    return lambda deals, dice: fmean(play(deal, dice=dice) for deal in deals * 10)


SNAKES = (snake.BACKWARD, snake.STEADY)
CHAIN = [on_each(partial(player.win_rate, games=100)) for player in (WEAK, MIDDLING, STRONG)]
STOCK = [
    on_each(partial(win_rate, CASUAL, games=20)),
    lambda deals, dice: clears(deals, 15, dice, HALF_CARE).mean(),
    lambda deals, dice: clears(deals, 15, dice).mean(),
]
PLAYERS = {
    "all-in-a-row": CHAIN,
    "black-hole": CHAIN,
    "golf": STOCK,
    "tri-peaks": STOCK,
    "accordion": [
        *(on_each(partial(snake.win_rate, who, games=100)) for who in SNAKES),
        on_each(lambda deal, dice: fmean(expert_wins(deal.disguised(dice)))),
    ],
    "calculation": [
        ten_times(partial(tips, whim=whim, tries=tries))
        for whim, tries in ((10, 1), (4, 1), (4, 3))
    ],
    "heart-to-heart": [
        ten_times(partial(heart.wins, heart.hasty)),
        ten_times(planner),
        ten_times(partial(heart.wins, foresighted)),
    ],
}
"""A weak, a middling and a strong one. Each gives the share of its games that it wins."""


def slope(game, level, player):
    catalogue = newest_catalogue(RULES[game], level)
    deals = {step: [catalogue[base].deal for base in catalogue.bases_on(step)] for step in STEPS}
    return [player(deals[step], Dice("measure", game, level, step)) for step in STEPS]


def settle(wins):
    """On one level, by the app's own rule: the share of games won, and the commonest step."""
    luck, results, played = Random(1), [], []
    for step in islice(steps_reached(iter(results.pop, None)), GAMES_TO_SETTLE):
        results.append(won := luck.random() < wins[step - 1])
        played.append((won, step))
    won, steps = zip(*played, strict=True)
    return f"{fmean(won):.0%} on {mode(steps)}"


def report(game):
    slopes = {}
    for name, player in zip(COLOURS, PLAYERS[game], strict=True):
        levels = [slope(game, level, player) for level in LEVELS]
        slopes[name] = rates = [*chain(*levels)]
        drop = max(one - other for one, other in pairwise(rates))
        print(f"{game:14} {name:8}", *(f"{100 * each:3.0f}" for each in rates), end="; ")
        print(f"steepest {100 * drop:.0f}; settles", ", ".join(map(settle, levels)), flush=True)
    return slopes


def plot(games):
    parts = []
    for panel, (game, slopes) in enumerate(games.items()):
        parts.append(
            f'<g transform="translate({50 + 250 * (panel % 4)} {30 + 210 * (panel // 4)})">'
        )
        parts.append(f'<text x="105" y="-10" font-weight="bold">{RULES[game].title}</text>')
        parts.append('<path d="M0 0h210M0 75h210M0 150h210M70 0v150M140 0v150" stroke="#ddd"/>')
        parts += [f'<text x="-20" y="{154 - 1.5 * n:.0f}">{n}%</text>' for n in (0, 50, 100)]
        parts += [f'<text x="{35 + 70 * n}" y="168">{LEVELS[n].title()}</text>' for n in range(3)]
        for name, rates in slopes.items():
            points = " ".join(f"{7 + 14 * n},{150 - 150 * won:.0f}" for n, won in enumerate(rates))
            parts.append(f'<polyline points="{points}" fill="none" stroke="{COLOURS[name]}"/>')
        parts.append("</g>")
    for row, (name, colour) in enumerate(reversed(COLOURS.items())):
        parts.append(f'<text x="900" y="{290 + 24 * row}" fill="{colour}">{name} player</text>')
    head = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1030 420" font-family="sans-serif" '
        'font-size="13" text-anchor="middle" stroke-width="2">'
        '<rect width="1030" height="420" fill="#fff"/>'
    )
    PLOT.write_text("\n".join([head, *parts, "</svg>\n"]))


if __name__ == "__main__":
    plot({game: report(game) for game in PLAYERS})
