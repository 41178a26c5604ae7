"""A maintainer's command: `python -m builders.catalogue --help`."""

import argparse
import json
import os
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType

from aiar_desktop.cli.batch import run_all
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.rules import Rules
from aiar_desktop.files import write_atomically
from aiar_desktop.games import RULES
from aiar_desktop.levels.catalogue import BaseDeal, Catalogue, levels_of, newest_edition
from aiar_desktop.levels.ladder import STEPS
from aiar_desktop.levels.level import Level
from builders.puzzles.build import as_released, build_puzzle, label_of

SEED = "first edition"
_BUILT_LEVELS = [level for level in Level if level is not Level.RANDOM]


_BUILDERS = {
    "one_pile": "one_pile.build",
    "accordion": "accordion.build",
    "calculation": "calculation",
    "heart": "heart",
}
"""By the family's folder. Each module may need the levels extra, and has two functions:

`build_deal(rules, level, seed, index) -> BaseDeal`: the same arguments must give the same deal.
`ease(deals, dice) -> list[float]`: the better simulated players fare on a deal, the higher.
"""


def _builder(rules: Rules) -> ModuleType:
    return import_module(f"builders.{_BUILDERS[rules.parts.solver.partition('.')[0]]}")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.what == "steps":
            _add_steps(options)
        elif options.what == "labels":
            _label_puzzles(options)
        elif options.what == "puzzles":
            _build(partial(build_puzzle, options.seed), options)
        else:
            rules = RULES[options.what]
            build_deal = _builder(rules).build_deal
            _build(partial(build_deal, rules, Level(options.level), options.seed), options)
    except ImportError as error:
        print(f'{error}. Building levels needs an extra: pip install ".[levels]"')
        return 2
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to go on.")
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Build a catalogue. Run it again to resume: what is in FILE is kept."
    )
    kinds = parser.add_subparsers(dest="what", required=True)
    for name in (*RULES, "puzzles", "labels", "steps"):
        command = kinds.add_parser(name)
        if name in RULES:
            command.add_argument("level", choices=[level.value for level in _BUILT_LEVELS])
        command.add_argument("file", type=Path)
        command.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
        if name not in ("labels", "steps"):
            command.add_argument("--seed", default=SEED)
            command.add_argument("--size", type=int, default=200)
    return parser


def _build(build: Callable[[int], BaseDeal | str], options: argparse.Namespace) -> None:
    rows = options.file.read_bytes().splitlines(keepends=True) if options.file.exists() else []
    for built in run_all(build, range(len(rows), options.size), options.jobs, "To build"):
        rows.append(f"{built if isinstance(built, str) else built.json()}\n".encode())
        write_atomically(options.file, b"".join(rows))


def _label_puzzles(options: argparse.Namespace) -> None:
    positions = [each.position for each in as_released()]
    labels = run_all(label_of, positions, options.jobs, "Puzzles")
    write_atomically(options.file, "".join(f"{json.dumps(each)}\n" for each in labels).encode())


def measured_steps(catalogue: Catalogue) -> str:
    """A digit for each base deal. Each step takes a fifth of them."""
    deals = [base.deal for base in catalogue]
    ease = _builder(catalogue.rules).ease(deals, Dice("steps", str(catalogue)))
    order = sorted(range(len(deals)), key=ease.__getitem__, reverse=True)
    return "".join(str(STEPS[len(STEPS) * order.index(at) // len(order)]) for at in sorted(order))


def _add_steps(options: argparse.Namespace) -> None:
    """Those that are in the file stay, since the Daily Challenge's deals rest on them."""
    steps = json.loads(options.file.read_bytes()) if options.file.exists() else {}
    new = [each for each in every_catalogue() if str(each) not in steps]
    for each, digits in zip(new, run_all(measured_steps, new, options.jobs, "Levels"), strict=True):
        steps[str(each)] = digits
        write_atomically(options.file, f"{json.dumps(steps, indent=2, sort_keys=True)}\n".encode())


def every_catalogue() -> list[Catalogue]:
    return [
        Catalogue(rules, level, edition)
        for rules in RULES.values()
        for level in levels_of(rules)
        if level in _BUILT_LEVELS
        for edition in range(1, newest_edition(rules, level) + 1)
    ]


if __name__ == "__main__":
    raise SystemExit(main())
