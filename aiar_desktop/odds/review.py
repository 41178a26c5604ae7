"""A game split into the player's choices and the luck of the cards."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.seen import Seen
from aiar_desktop.odds.answers import Estimate, Odds
from aiar_desktop.odds.choose import estimate_on, estimator_for
from aiar_desktop.solver.coach import Remark


class Scale(NamedTuple):
    """What a game's odds are counted in, and how much a move must give up to be called poor."""

    slip: float
    mistake: float


POINTS = SLIP, MISTAKE = Scale(0.1, 0.5)
"""The final score to expect."""
CHANCE = Scale(0.05, 0.15)
"""The chance to clear, from 0 to 1, where the odds give no score."""


class Quality(StrEnum):
    FORCED = "forced"
    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"


class Moment(NamedTuple):
    """A move, or the card that it turned, with the expected value on either side of it."""

    played: int
    """How many moves came before."""
    is_luck: bool
    before: float
    after: float

    @property
    def change(self) -> float:
        return self.after - self.before


class Account(NamedTuple):
    """The first expected value, less every error, plus all the luck, is the last."""

    expected: tuple[float, ...]
    """The score to expect or the chance to clear: at the deal, and after each move."""
    errors: tuple[float, ...]
    luck: tuple[float, ...]
    """What the card that each move turned added or took; 0 if it turned none."""
    scale: Scale

    @property
    def moments(self) -> list[Moment]:
        """The choices and cards that made as much difference as a slip does, greatest first."""
        found = []
        for played, error in enumerate(self.errors):
            before, after = self.expected[played : played + 2]
            found.append(Moment(played, False, before, before - error))
            found.append(Moment(played, True, before - error, after))
        found.sort(key=lambda each: -abs(each.change))
        return [each for each in found if abs(each.change) >= self.scale.slip]


def scale_of(rules: Rules) -> Scale:
    return POINTS if rules.expects_scores else CHANCE


def error_of(move: Move, odds: Odds) -> float:
    return max(0.0, _value(odds, odds.best) - _value(odds, move))


def grade_of(move: Move, odds: Odds) -> Quality:
    if len(odds.moves) == 1:
        return Quality.FORCED
    error = error_of(move, odds)
    slip, mistake = CHANCE if odds.moves[move].score is None else POINTS
    return Quality.GOOD if error < slip else Quality.SLIP if error < mistake else Quality.MISTAKE


def why_better(position: Position, move: Move, odds: Odds) -> Remark | None:
    """What speaks for the best move against this one."""
    pair = {each: odds.moves[each] for each in (odds.best, move)}
    between_them = replace(odds, moves=pair, as_good=())
    return estimator_for(position.rules).why_best(Seen.at(position), between_them)


def account_of(game: Game, estimates: Sequence[Estimate]) -> Account:
    """The account of the game's whole line, given the estimate on each of its positions."""
    scale = scale_of(game.start.rules)
    made = zip(game.line, estimates, strict=False)
    errors = [error_of(move, each.odds) if each.odds else 0.0 for move, each in made]
    expected = [
        _value(each.odds, each.odds.best)
        if each.odds
        else float(position.score if scale is POINTS else position.is_won)
        for position, each in zip(game.positions, estimates, strict=True)
    ]
    turned = [before.unseen != after.unseen for before, after in pairwise(estimates)]
    # Two estimates within one run may differ a little, but that is no luck: the later one stands.
    for at in reversed(range(len(errors))):
        if not turned[at]:
            if scale is CHANCE:
                errors[at] = min(errors[at], 1 - expected[at + 1])
            expected[at] = expected[at + 1] + errors[at]
    luck = (
        expected[at + 1] - expected[at] + error if turned[at] else 0.0
        for at, error in enumerate(errors)
    )
    return Account(tuple(expected), tuple(errors), tuple(luck), scale)


def points_given_up(game: Game, checkpoint: Checkpoint = carry_on) -> float:
    """The errors of the moves made. Quicker than `account_of`: a forced move needs no odds."""
    choices = (
        (move, estimate_on(Seen.at(position), checkpoint).odds)
        for position, move in zip(game.positions, game.moves, strict=False)
        if len(position.legal_moves) > 1
    )
    return sum((error_of(move, odds) for move, odds in choices if odds), 0.0)


def clears_without_waiting(start: Position, checkpoint: Checkpoint = carry_on) -> bool:
    """Whether any line wins that never draws while a card fits."""
    met, open_positions = set(), [start]
    while open_positions:
        checkpoint()
        position = open_positions.pop()
        if position.is_won:
            return True
        moves = position.legal_moves
        for move in [move for move in moves if move is not DRAW] or moves:
            if (after := position.play(move)) not in met:
                met.add(after)
                open_positions.append(after)
    return False


def _value(odds: Odds, move: Move) -> float:
    score, clear = odds.moves[move]
    return (clear or 0.0) if score is None else score
