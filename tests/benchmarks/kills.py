"""200 kills at random moments during play, all on one profile."""

import os

from aiar_desktop.engine.dice import Dice
from tests.benchmarks.common import scratch_profile
from tests.support.kills import kill_during_play

KILLS = 200

if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    dice = Dice("kills in the benchmark")
    with scratch_profile() as folders:
        moves = sum(kill_during_play(folders, dice) for _ in range(KILLS))
    print(f"{KILLS} kills during {moves} moves: none lost, and the profile opened every time")
