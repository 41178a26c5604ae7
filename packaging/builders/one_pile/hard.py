"""Hard for games that are one chain: many traps, and yet a player who counts can win."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from math import sqrt
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, PileRules
from aiar_desktop.games.one_pile.traps import Fork, winning_lines
from aiar_desktop.levels.ladder import STEPS
from aiar_desktop.solver.choose import coach_for
from builders.one_pile.annealing import Stage, annealed
from builders.one_pile.appearance import USUAL_ON_NEIGHBOURS, looks_shuffled
from builders.one_pile.counting import STRONG, UNBIASED
from builders.one_pile.fast_players import AIMLESS, FastPlayer
from builders.one_pile.patterns import excess
from builders.one_pile.shuffles import any_shuffle

_NUDGE = Stage(
    (FastPlayer(AIMLESS, tries=4), FastPlayer(AIMLESS, tries=4), FastPlayer(6.0, tries=4)),
    games=90,
    swaps=40,
    for_three_alike=0.1,
    most_on_neighbours=USUAL_ON_NEIGHBOURS,
)
"""Its players mostly have no habits, so that the deal does not come to rest on those."""
_NUDGES, _SWAPS = 60, 600
_GAMES = (8, 30, 100, 300)
_NEAR = 0.05
_WITHOUT_HABITS = 0.3
"""The share of the strong player's wins that must remain if it likes no card more than another."""
_LINES = 4
_PATIENCE = 1500
"""In checkpoints. A deal on which the solver thinks longer would keep its hints waiting."""
_TRAPS_ASKED = 10
_EXPLAINED = 0.5


class Aim(NamedTuple):
    wins: float
    """About how often the strong player wins."""
    traps: int
    openings: int = 1
    """These two are the least allowed."""


AIMS = {
    ALL_IN_A_ROW.name: (
        Aim(0.66, 18, 7), Aim(0.52, 19, 7), Aim(0.38, 21, 7), Aim(0.25, 22, 7), Aim(0.12, 24, 7),
    ),
    BLACK_HOLE.name: (Aim(0.76, 16), Aim(0.58, 18), Aim(0.41, 19), Aim(0.25, 20), Aim(0.12, 22)),
}  # fmt: skip
"""One for each step. The base deals take them in turn."""


def hard_deal(rules: PileRules, index: int, dice: Dice) -> PilePosition:
    """The first deal with traps enough, at least half of which the coach can explain."""
    aim = AIMS[rules.name][index % len(STEPS)]
    while True:
        for deal, traps in _ever_trickier(_beatable(rules, aim.wins, dice), aim, dice):
            if len(traps) >= _LINES * aim.traps and explained(traps, dice) >= _EXPLAINED:
                return deal


def explained(traps: list[PilePosition], dice: Dice) -> float:
    """The share of them for which the coach has a reason that can be checked on the table."""
    asked = dice.shuffled(traps)[:_TRAPS_ASKED]
    return sum(bool(coach_for(each.rules).plain_reason(each)) for each in asked) / len(asked)


def _beatable(rules: PileRules, wins: float, dice: Dice) -> PilePosition:
    """A shuffle that was made a little easier at a time."""
    while True:
        deal = any_shuffle(rules, dice)
        for _ in range(_NUDGES):
            deal = annealed(deal, _NUDGE, dice)[0]
            if _is_fair(deal, wins, dice):
                return deal


def _ever_trickier(
    deal: PilePosition, aim: Aim, dice: Dice
) -> Iterator[tuple[PilePosition, list[PilePosition]]]:
    """Swaps two cards at a time, and keeps a swap that leaves the deal fair and loses no traps."""
    least, rival = 0.0, deal
    for _ in range(_SWAPS):
        if rival is deal or _is_fair(rival, aim.wins, dice):
            with suppress(TimeoutError):
                lines = winning_lines(rival, "build", _impatient())
                if _traps(lines, least, aim.openings):
                    traps = _traps(lines)  # afresh, since the lines that chose a deal flatter it
                    deal, least = rival, min(aim.traps, len(traps) / _LINES)
                    yield deal, traps
        rival = _swapped(deal, dice)


def _swapped(deal: PilePosition, dice: Dice) -> PilePosition:
    """At one height, which is far likelier to leave a way through."""
    cards, height = list(deal.cards), deal.rules.column_height
    one = dice.below(deal.cards_left)
    other = dice.choice(range(one % height, deal.cards_left, height))
    cards[one], cards[other] = cards[other], cards[one]
    return deal.rules.lay_out(cards)


def _is_fair(deal: PilePosition, wins: float, dice: Dice) -> bool:
    """Ever more games, and an ever finer sieve."""
    return (
        looks_shuffled(deal)
        and not excess(deal)
        and all(
            (rate := STRONG.win_rate(deal, games, dice))
            and abs(rate - wins) <= _NEAR * sqrt(_GAMES[-1] / games)
            for games in _GAMES
        )
        and UNBIASED.win_rate(deal, _GAMES[-2], dice) >= _WITHOUT_HABITS * wins
    )


def _traps(
    lines: Iterator[Iterator[Fork]], least: float = 0, openings: int = 1
) -> list[PilePosition]:
    """Those of the next few lines. Empty if they average under `least`, or too few openings win."""
    met: list[PilePosition] = []
    for done, line in enumerate(islice(lines, _LINES), 1):
        first = next(line)
        if len(first.winning) < openings:
            return []
        met += [trap for fork in (first, *line) for trap in fork.traps]
        if len(met) < done * (least - (_LINES - done) / 2):
            return []
    return met


def _impatient() -> Checkpoint:
    calls = count()

    def checkpoint() -> None:
        if next(calls) > _PATIENCE:
            raise TimeoutError

    return checkpoint
