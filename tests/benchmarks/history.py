"""Export, Reset and Import of long histories. Give the numbers of games. For Linux."""

import resource
import sys
import time
from contextlib import closing

from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.exchange import transfer
from aiar_desktop.profile.exchange.writing import write_json
from aiar_desktop.profile.store import database
from aiar_desktop.profile.store.rows import row_of
from tests.benchmarks.common import scratch_profile, timed
from tests.support.records import no_progress, opened, record


def fill(folders, games):
    kinds = [
        row_of(record(won, rules, level=level))
        for won in (True, False)
        for rules in RULES.values()
        for level in (Level.EASY, Level.HARD)
    ]
    dice, now = Dice("history"), time.time()
    rows = (
        dice.choice(kinds)
        | {
            "id": f"{n:032x}",
            "started": now - 900 * n,
            "ended": now - 900 * n + 99,
            "seconds": 60 + 500 * dice.fraction(),
            "winnable": True,
            "appraised": True,
            "accuracy": dice.fraction(),
        }
        for n in range(1, games + 1)
    )
    with opened(folders) as archive:
        statement = database.insert_statement(
            "INTO games", kinds[0] | dict.fromkeys(("winnable", "appraised", "accuracy"))
        )
        archive.games_file.write("fill", lambda games: games.executemany(statement, rows))


def transfers(games):
    """Each runs on the worker's thread in the app. Their times should grow as the history does."""
    with scratch_profile() as folders:
        fill(folders, games)
        path = folders.data / "history.json"
        with closing(database.open_for_reading(folders.games)) as source:
            steps = {"export": timed(transfer.export, source, path, write_json, no_progress)}
        steps["reset"] = timed(transfer.reset, folders, no_progress)
        steps["import"] = timed(transfer.merge, folders, path, no_progress)
        times = ", ".join(f"{name} {taken / 1000:.1f} s" for name, (taken, _) in steps.items())
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
        print(f"{games} games, {path.stat().st_size / 1e6:.0f} MB: {times}; peak {peak:.0f} MB")


if __name__ == "__main__":
    for size in sys.argv[1:] or (10_000, 100_000):
        transfers(int(size))
