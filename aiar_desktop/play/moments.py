"""What a review has found out: where the game was lost, its accuracy, and its key moments."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.odds.answers import Estimate, Odds
from aiar_desktop.odds.review import Account, Quality, account_of, error_of, grade_of
from aiar_desktop.play.modes import Reviewing
from aiar_desktop.play.questions import HowGood, RealChoices, WhatOdds, WhereLost
from aiar_desktop.play.state import PlayState
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.review import Judgement, Merit

MOST_MOMENTS = 3
"""In a summary."""
_MOST_WEIGHED = 40
"""Of the choices that were taken back, since the odds take a while over each."""


class Loss(NamedTuple):
    """Where a line was lost."""

    line: Game
    fatal: int
    """The fatal move's number from 1; or 0, if the deal could never be won."""
    proved: bool
    """If not, the solver only knows of no win after that move."""

    @property
    def lost(self) -> Position:
        return self.line.positions[self.fatal]


class Turn(Enum):
    FATAL = auto()
    DOUBTFUL = auto()
    """No win is known after it."""
    COSTLY = auto()
    LUCK = auto()
    FOUND = auto()
    """A good move that was easy to miss."""


class KeyMoment(NamedTuple):
    turn: Turn
    line: Game
    """Just before the move."""
    change: float = 0
    """What it added to the score or to the chance."""
    taken_back: bool = False


def verdict_question(line: Game) -> WhereLost:
    return WhereLost(line.start, line.line)


def step_questions(line: Game) -> list[HowGood]:
    """One for each position, with the move that was made from it."""
    return list(map(HowGood, line.positions, (*line.line, None)))


def choices_question(review: Reviewing) -> RealChoices:
    lines = (each.line for each in (review.own_line, *review.undone))
    return RealChoices(review.own_line.start, tuple(dict.fromkeys(lines)))


def loss_along(state: PlayState, line: Game) -> Loss | None:
    verdict = state.known(verdict_question(line))
    if verdict and (verdict.fatal or verdict.doubtful or verdict.outlook is Outlook.LOST):
        return Loss(line, verdict.fatal or verdict.doubtful or 0, proved=not verdict.doubtful)
    return None


def loss_in(state: PlayState) -> Loss | None:
    """That of the line in a review. A fair review speaks of none."""
    review = state.review
    return loss_along(state, review.judged_line) if review and not review.is_fair else None


def judgements(state: PlayState, line: Game) -> list[Judgement | None]:
    return list(map(state.known, step_questions(line)))


def kept_the_win(step: Judgement | None) -> bool | None:
    """None unless the move was a real choice, between one that wins and one that loses."""
    if step and step.merit not in (None, Merit.FORCED) and Outlook.LOST in step.outlooks.values():
        return step.merit is not Merit.FATAL
    return None


def estimates(state: PlayState, line: Game) -> list[Estimate | None]:
    return [state.known(WhatOdds(position)) for position in line.positions]


def account(state: PlayState, line: Game) -> Account | None:
    """Once all of the line has been weighed."""
    known = [each for each in estimates(state, line) if each and not each.failed]
    return account_of(line, known) if len(known) == len(line.positions) else None


def weighed_choices(review: Reviewing) -> list[Game]:
    """Those that were taken back and that a fair review judges."""
    return [each for each in review.undone if each.position.legal_moves[1:]][:_MOST_WEIGHED]


def key_moments(state: PlayState, review: Reviewing) -> list[KeyMoment]:
    """The weightiest few in the order of play, then the rest by weight."""
    found = _by_the_odds(state, review) if review.is_fair else _by_the_solver(state, review)
    distinct: dict[tuple[Position, Move], KeyMoment] = {}
    for each in found:
        if not (review.hints and each.turn is Turn.FOUND):  # the hint may have found it
            distinct.setdefault(next_step(each.line), each)
    by_weight = [*distinct.values()]
    first = sorted(by_weight[:MOST_MOMENTS], key=lambda each: each.line.played)
    return first + by_weight[MOST_MOMENTS:]


def next_step(line: Game) -> tuple[Position, Move]:
    return line.position, line.line[line.played]


def _by_the_solver(state: PlayState, review: Reviewing) -> Iterator[KeyMoment]:
    line = review.own_line
    if (loss := loss_along(state, line)) and loss.fatal:
        yield KeyMoment(Turn.FATAL if loss.proved else Turn.DOUBTFUL, line.at(loss.fatal - 1))
    steps = [(at, step) for at, step in enumerate(judgements(state, line)) if step]
    costly = (KeyMoment(Turn.COSTLY, line.at(at), -step.cost) for at, step in steps if step.cost)
    yield from sorted(costly, key=lambda each: each.change)
    choices = state.known(choices_question(review)) or {}
    for undone in review.undone:
        if choices.get(next_step(undone)) is False:
            yield KeyMoment(Turn.FATAL, undone, taken_back=True)
    finds = [(len(step.outlooks), -at) for at, step in steps if step.merit is Merit.ONLY_WIN]
    for _, at in sorted(finds, reverse=True)[: MOST_MOMENTS if line.positions[-1].is_won else 1]:
        yield KeyMoment(Turn.FOUND, line.at(-at))


def _by_the_odds(state: PlayState, review: Reviewing) -> Iterator[KeyMoment]:
    line = review.own_line
    if not (whole := account(state, line)):
        return
    swings = [
        KeyMoment(Turn.LUCK if each.is_luck else Turn.COSTLY, line.at(each.played), each.change)
        for each in whole.moments
    ]
    for undone in weighed_choices(review):
        move, odds = undone.line[undone.played], _odds(state, undone)
        if odds and grade_of(move, odds) is Quality.MISTAKE:
            swings.append(KeyMoment(Turn.COSTLY, undone, -error_of(move, odds), taken_back=True))
    # Luck teaches nothing, so it gets one moment at most.
    luck = next((each for each in swings if each.turn is Turn.LUCK), None)
    told = (each for each in swings if each.turn is not Turn.LUCK or each is luck)
    yield from sorted(told, key=lambda each: -abs(each.change))
    leads = {played: _lead(state, line.at(played)) for played in range(len(line.line))}
    if leads and leads[best := max(leads, key=leads.__getitem__)] >= whole.scale.slip:
        yield KeyMoment(Turn.FOUND, line.at(best), leads[best])


def _odds(state: PlayState, line: Game) -> Odds | None:
    estimate = state.known(WhatOdds(line.position))
    return estimate.odds if estimate else None


def _lead(state: PlayState, line: Game) -> float:
    """How much any other move would have given up."""
    move, odds = line.line[line.played], _odds(state, line)
    others = [error_of(each, odds) for each in odds.moves if each != move] if odds else []
    return min(others, default=0)
