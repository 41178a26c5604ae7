"""A maintainer's command: `python -m aiar_desktop.cli.build_catalogue GAME LEVEL FILE`."""

import argparse
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from aiar_desktop.cli.batch import run_all
from aiar_desktop.engine.games import GAMES
from aiar_desktop.files import write_atomically
from aiar_desktop.levels.build import build_deal
from aiar_desktop.levels.level import Level

SEED = "first edition"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description="Build a level's catalogue. Run it again to resume: deals in FILE are kept."
    )
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("level", choices=[Level.EASY.value, Level.HARD.value])
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args(arguments)

    rows = options.file.read_bytes().splitlines(keepends=True) if options.file.exists() else []
    build = partial(build_deal, GAMES[options.game], Level(options.level), options.seed)
    try:
        for base in run_all(build, range(len(rows), options.size), options.jobs, "Deals to build"):
            rows.append(f"{base.json()}\n".encode())
            write_atomically(options.file, b"".join(rows))
    except KeyboardInterrupt:
        print(f"\nStopped at {len(rows)} deals. Run the same command to go on.")
        return 130
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
