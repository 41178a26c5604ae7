"""Measures every catalogue deal beside winnable shuffles, and draws docs/images/levels.svg."""

import argparse
import os
from itertools import count, islice
from pathlib import Path
from statistics import fmean

from aiar_desktop import deal, solve
from aiar_desktop.cli.batch import run_all
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.games import GAMES
from aiar_desktop.levels import catalogue
from aiar_desktop.levels.grade import MEASURING_SEED, grade
from aiar_desktop.levels.looks import neighbours_in_columns
from aiar_desktop.levels.planner import planner_win_rate
from aiar_desktop.levels.players import PLAYERS, win_rate

COLOURS = {"easy": "#1a9e55", "random": "#7b828c", "hard": "#d0342c"}
SHUFFLES, GAMES_EACH, PLANNER_GAMES = 60, 50, 12
PLOT = Path(__file__).parents[2] / "docs" / "images" / "levels.svg"


def measure(task):
    game, number, level = task
    start, dice = deal(game, number, level=level), Dice(MEASURING_SEED, *task)
    wins = {name: win_rate(player, start, GAMES_EACH, dice) for name, player in PLAYERS.items()}
    wins["planner"] = planner_win_rate(start, PLANNER_GAMES, dice)
    return grade(start)._asdict() | {"neighbours": neighbours_in_columns(start)}, wins


def numbers(game, level):
    if level != "random":
        return range(1, catalogue.SIZE + 1)
    return islice((n for n in count(1) if solve(deal(game, n)).winnable), SHUFFLES)


def report(game, level, jobs):
    tasks = [(game, number, level) for number in numbers(game, level)]
    grades, wins = zip(*run_all(measure, tasks, jobs, f"{game} {level}"), strict=True)
    traps = [each["traps"] for each in grades]
    means = [f"{name} {fmean(each[name] for each in grades):.1f}" for name in grades[0]]
    means += [f"{name} {fmean(each[name] for each in wins):.2%}" for name in wins[0]]
    print(
        f"{game} {level}: traps {min(traps):.1f} to {max(traps):.1f};", ", ".join(means), flush=True
    )
    return traps


def plot(traps):
    """One dot for each deal."""
    parts, dice = [], Dice("jitter")
    for panel, (game, rules) in enumerate(GAMES.items()):
        left = 50 + 250 * panel
        parts.append(f'<text x="{left + 110}" y="20" font-weight="bold">{rules.title}</text>')
        for value in range(0, 71, 10):
            parts.append(f'<path d="M{left} {310 - 4 * value}h220" stroke="#ddd"/>')
            parts += [f'<text x="36" y="{314 - 4 * value}">{value}</text>'] if not panel else []
        for place, (level, colour) in enumerate(COLOURS.items()):
            x = left + 40 + 70 * place
            dots = "".join(
                f"M{x - 24 + dice.below(49)} {310 - 4 * each:.0f}h.1" for each in traps[game, level]
            )
            parts.append(
                f'<path d="{dots}" stroke="{colour}" stroke-width="4" stroke-linecap="round"/>'
            )
            parts.append(f'<text x="{x}" y="330">{level.title()}</text>')
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 790 340" font-family="sans-serif" '
    head += 'font-size="13" text-anchor="middle"><rect width="790" height="340" fill="#fff"/>'
    axis = '<text transform="translate(16 170) rotate(-90)">Traps</text>'
    PLOT.write_text("\n".join([head, axis, *parts, "</svg>\n"]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    jobs = parser.parse_args().jobs
    plot({(game, level): report(game, level, jobs) for game in GAMES for level in COLOURS})
