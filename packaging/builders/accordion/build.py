"""One base deal of a catalogue: the first annealed shuffle that meets its level's standard."""

from collections.abc import Mapping, Sequence
from itertools import count
from statistics import fmean
from typing import NamedTuple, cast

from aiar_desktop.checkpoint import carry_on
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.accordion.position import AccordionPosition
from aiar_desktop.games.accordion.rules import AccordionRules
from aiar_desktop.games.accordion.solver import AccordionSolver
from aiar_desktop.games.accordion.solver.beam import Beam, search, sweeper_ranks
from aiar_desktop.levels.catalogue import BaseDeal
from aiar_desktop.levels.level import Level
from builders.accordion.annealing import Aim, anneal, looks_dealt
from builders.accordion.players import (
    BACKWARD,
    CARDS,
    PLAYERS,
    STEADY,
    SWEEPER,
    Player,
    Table,
    win_rate,
)

_GAMES = 400
_RANKS_TO_SAVE = 5


class Stage(NamedTuple):
    aim: Aim
    wins: Mapping[Player, tuple[float, float]]
    """A deal whose players' wins then lie outside these ranges is dropped."""


_RECIPES: dict[Level, list[Sequence[Stage]]] = {
    Level.EASY: [
        (
            Stage(Aim(0, games=500_000, openings=10), {STEADY: (0.4, 1)}),
            Stage(Aim(0, games=1_300_000, openings=10), {STEADY: (0.7, 1), BACKWARD: (0.2, 1)}),
        )
    ],
    Level.MEDIUM: [
        (Stage(Aim(0.72, games=800_000, openings=12), {STEADY: (0.6, 0.7)}),),
        (Stage(Aim(0.85, games=600_000, openings=13), {STEADY: (0.47, 0.57)}),),
        (Stage(Aim(0.98, games=400_000, openings=15), {STEADY: (0.34, 0.44)}),),
        (Stage(Aim(1.12, games=400_000, openings=16), {STEADY: (0.21, 0.31)}),),
        (Stage(Aim(1.28, games=400_000, openings=17), {STEADY: (0.08, 0.18)}),),
    ],
    Level.HARD: [(Stage(Aim(3.4, games=60_000), {STEADY: (0, 0), SWEEPER: (0, 0)}),)],
}
"""A level's base deals take its recipes in turn."""


def build_deal(rules: AccordionRules, level: Level, seed: str, index: int) -> BaseDeal:
    """The same arguments always give the same deal."""
    attempts, stages = count(), _RECIPES[level][index % len(_RECIPES[level])]
    while True:
        dice = Dice("catalogue", seed, rules.name, level, index, next(attempts))
        if deal := _annealed(rules, stages, dice):
            solver = AccordionSolver(deal)
            # Within the smaller budget, so that Review always knows the deal to be winnable.
            if solver.finds_win(deal):
                return BaseDeal(deal, solver.solve(deal).moves)


def expert_wins(deal: AccordionPosition) -> list[bool]:
    """The solver's narrowest search, once for each of the ranks that are best to save for last."""
    ranks = sweeper_ranks(deal.tops)[:_RANKS_TO_SAVE]
    return [search(deal.tops, Beam(1, rank), carry_on).won for rank in ranks]


def ease(deals: Sequence[AccordionPosition], dice: Dice) -> list[float]:
    """The simple players' wins. On Hard they have none, and the expert's decide."""
    return [
        fmean(win_rate(player, deal, _GAMES // 4, dice) for player in PLAYERS)
        + fmean(expert_wins(deal)) / 20
        for deal in deals
    ]


def _annealed(
    rules: AccordionRules, stages: Sequence[Stage], dice: Dice
) -> AccordionPosition | None:
    deal = cast("AccordionPosition", rules.shuffled(dice))
    for aim, wins in stages:
        table = Table.of(deal, dice)
        if not looks_dealt(kept := table.cards.copy()):
            return None
        anneal(table, kept, aim)
        deal = rules.lay_out([CARDS[number] for number in kept])
        for player, (least, most) in wins.items():
            if not least <= win_rate(player, deal, _GAMES, dice) <= most:
                return None
    return deal
