"""A maintainer's command: `python -m builders.catalogue --help`."""

import argparse
import json
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from aiar_desktop.cli.batch import run_all
from aiar_desktop.engine.rules import Rules
from aiar_desktop.files import write_atomically
from aiar_desktop.games import RULES
from aiar_desktop.levels.catalogue import BaseDeal, Catalogue, levels_of, newest_catalogue
from aiar_desktop.levels.level import Level
from aiar_desktop.puzzles.catalogue import as_released
from builders.puzzles.build import build_puzzle, label_of

SEED = "first edition"
_BUILT_LEVELS = [level for level in Level if level is not Level.RANDOM]


class _Builder(NamedTuple):
    """Functions, as `module:name` within this package. They may need the levels extra."""

    deal: str
    """`(rules, level, seed, index) -> BaseDeal`. The same arguments must give the same deal."""
    gentlest: str = ""
    """`(catalogue) -> list[int]`: the base deals that a player is to meet first."""


_ONE_PILE = _Builder("one_pile.build:build_deal", "one_pile.gentlest:gentlest_bases")
_BUILDERS = {
    "one_pile": _ONE_PILE,
    "accordion": _Builder("accordion.build:build_deal", "accordion.build:gentlest_bases"),
    "calculation": _Builder("calculation:build_deal"),
    "heart": _Builder("heart:build_deal"),
}
"""By the family's folder."""


def _builder(rules: Rules) -> _Builder:
    return _BUILDERS[rules.parts.solver.partition(".")[0]]


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.what == "gentlest":
            _list_gentlest(options)
        elif options.what == "labels":
            _label_puzzles(options)
        elif options.what == "puzzles":
            _build(partial(build_puzzle, options.seed), options)
        else:
            rules = RULES[options.what]
            build_deal = resolve_name(f"builders.{_builder(rules).deal}")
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
    for name in (*RULES, "puzzles", "labels", "gentlest"):
        command = kinds.add_parser(name)
        if name in RULES:
            command.add_argument("level", choices=[level.value for level in _BUILT_LEVELS])
        command.add_argument("file", type=Path)
        command.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
        if name not in ("labels", "gentlest"):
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
    write_atomically(options.file, "".join(f"{each.json()}\n" for each in labels).encode())


def _gentlest(catalogue: Catalogue) -> list[int]:
    name = _builder(catalogue.rules).gentlest
    bases: list[int] = resolve_name(f"builders.{name}")(catalogue)
    return bases


def _list_gentlest(options: argparse.Namespace) -> None:
    newest = [
        newest_catalogue(rules, level)
        for rules in RULES.values()
        for level in levels_of(rules)
        if level in _BUILT_LEVELS and _builder(rules).gentlest
    ]
    listed = zip(newest, run_all(_gentlest, newest, options.jobs, "Catalogues"), strict=True)
    lines = ",\n".join(f'  "{catalogue}": {json.dumps(bases)}' for catalogue, bases in listed)
    write_atomically(options.file, f"{{\n{lines}\n}}\n".encode())


if __name__ == "__main__":
    raise SystemExit(main())
