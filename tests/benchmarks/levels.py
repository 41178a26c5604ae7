"""Measures the newest catalogues beside winnable shuffles, and draws docs/images/levels.svg."""

import argparse
import os
from itertools import count, islice
from pathlib import Path
from statistics import fmean, quantiles

from aiar_desktop import deal, solve
from aiar_desktop.cli.batch import run_all
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.traps import MEASURING_SEED, grade
from aiar_desktop.levels.catalogue import newest_catalogue, newest_edition
from aiar_desktop.levels.level import Level
from builders.one_pile.appearance import on_neighbours
from builders.one_pile.build import RECIPES
from builders.one_pile.planner import planner_win_rate
from builders.one_pile.players import (
    CASUAL,
    LOOSE,
    MODEL,
    RESTARTER,
    STEADY,
    one_way_wins,
    win_rate,
)

GAMES = [game for game in RULES if (game, Level.EASY) in RECIPES]
COLOURS = {"easy": "#1a9e55", "medium": "#2d8fe0", "random": "#7b828c", "hard": "#d0342c"}
SAMPLE, LINES, GAMES_EACH, PLANNER_GAMES = 30, 4, 24, 4
LINES_FOR_A_FLOOR = 32
"""All in a Row's Easy has a floor for every single deal, which four lines measure too roughly."""
WHOLE = (
    ("all-in-a-row", "easy"),
    ("all-in-a-row", "medium"),
    ("black-hole", "easy"),
    ("tri-peaks", "medium"),
)
"""Of these every deal is measured; of the others, the first few."""
PLOT = Path(__file__).parents[2] / "docs" / "images" / "levels.svg"


def measure(task):
    game, number, level = task
    start = deal(game, number, level=level, edition=newest_edition(RULES[game], Level(level)))
    players, dice = {"model": MODEL, "casual": CASUAL}, Dice(MEASURING_SEED, *task)
    if start.rules.is_one_chain:
        players |= {"steady": STEADY, "loose": LOOSE, "restarter": RESTARTER}
    wins = {name: win_rate(player, start, GAMES_EACH, dice) for name, player in players.items()}
    wins["planner"] = planner_win_rate(start, PLANNER_GAMES, dice)
    if start.rules.is_one_chain:
        wins["one way"] = one_way_wins(start)
    lines = LINES_FOR_A_FLOOR if (game, level) == WHOLE[0] else LINES
    return grade(start, lines)._asdict() | {"neighbours": on_neighbours(start)}, wins


def numbers(game, level):
    if level == "random":
        return islice((n for n in count(1) if solve(deal(game, n)).winnable), SAMPLE)
    whole = len(newest_catalogue(RULES[game], Level(level)))
    return range(1, 1 + (whole if (game, level) in WHOLE else SAMPLE))


def report(game, level, jobs):
    tasks = [(game, number, level) for number in numbers(game, level)]
    grades, wins = zip(*run_all(measure, tasks, jobs, f"{game} {level}"), strict=True)
    columns = {name: [each[name] for each in grades] for name in grades[0]}
    said = [f"{name} {fmean(v):.2f} ({min(v):.2f} to {max(v):.2f})" for name, v in columns.items()]
    said += [f"{name} {fmean(each[name] for each in wins):.1%}" for name in wins[0]]
    if level == "random":
        said.append(f"thirds by traps {quantiles(columns['traps'], n=3)}")
    print(f"{game} {level}, {len(tasks)} deals:", ", ".join(said), flush=True)
    return columns["traps"]


def plot(traps):
    """One dot for each deal."""
    parts, dice = [], Dice("jitter")
    for panel, game in enumerate(GAMES):
        left = 50 + 250 * panel
        parts.append(f'<text x="{left + 110}" y="20" font-weight="bold">{RULES[game].title}</text>')
        for value in range(0, 71, 10):
            parts.append(f'<path d="M{left} {310 - 4 * value}h220" stroke="#ddd"/>')
            parts += [f'<text x="36" y="{314 - 4 * value}">{value}</text>'] if not panel else []
        for place, (level, colour) in enumerate(COLOURS.items()):
            x = left + 28 + 55 * place
            dots = "".join(
                f"M{x - 18 + dice.below(37)} {310 - 4 * each:.0f}h.1" for each in traps[game, level]
            )
            parts.append(
                f'<path d="{dots}" stroke="{colour}" stroke-width="4" stroke-linecap="round"/>'
            )
            parts.append(f'<text x="{x}" y="330">{level.title()}</text>')
    head = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1040 340" font-family="sans-serif" '
    )
    head += 'font-size="13" text-anchor="middle"><rect width="1040" height="340" fill="#fff"/>'
    axis = '<text transform="translate(16 170) rotate(-90)">Traps</text>'
    PLOT.write_text("\n".join([head, axis, *parts, "</svg>\n"]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    jobs = parser.parse_args().jobs
    plot({(game, level): report(game, level, jobs) for game in GAMES for level in COLOURS})
