"""Commands of a review, and what a review knows.

A fair review weighs each move by the odds, on what could be seen. A review with hindsight asks the
solver which move lost. They share all else: the steps, the moves tried, and the way in and out.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.odds.answers import Estimate
from aiar_desktop.odds.review import Account, account_of
from aiar_desktop.play.consent import before_showing, count_hint, count_shown, with_consent
from aiar_desktop.play.modes import Playing, Reviewing, SideLine, SideLineKind
from aiar_desktop.play.questions import (
    BestLine,
    HowFar,
    HowGood,
    Question,
    WhatOdds,
    WhatWasUndone,
    WhereLost,
)
from aiar_desktop.play.state import PlayState
from aiar_desktop.play.transition import Event, Transition
from aiar_desktop.profile.record import Record
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.review import Judgement, Mistake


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

    @property
    def last_chance(self) -> Position | None:
        return self.line.positions[self.fatal - 1] if self.fatal else None


def verdict_question(line: Game) -> WhereLost:
    return WhereLost(line.start, line.line)


def step_questions(line: Game) -> list[HowGood]:
    """One for each position, with the move that was made from it."""
    return list(map(HowGood, line.positions, (*line.line, None)))


def mistakes_question(review: Reviewing) -> WhatWasUndone:
    record = review.record
    return WhatWasUndone(
        record.game.start, review.own_line.line, (*record.detours, record.game.line)
    )


def loss_in(state: PlayState) -> Loss | None:
    review = state.review
    line = review.judged_line if review and not review.is_fair else None
    verdict = line and state.known(verdict_question(line))
    if line and verdict and (verdict.fatal or verdict.doubtful or verdict.outlook is Outlook.LOST):
        return Loss(line, verdict.fatal or verdict.doubtful or 0, proved=not verdict.doubtful)
    return None


def judgements(state: PlayState, line: Game) -> list[Judgement | None]:
    return list(map(state.known, step_questions(line)))


def mistakes(state: PlayState) -> list[Mistake]:
    review = state.review
    return (review and not review.is_fair and state.known(mistakes_question(review))) or []


def estimates(state: PlayState, line: Game) -> list[Estimate | None]:
    return [state.known(WhatOdds(position)) for position in line.positions]


def account(state: PlayState) -> Account | None:
    """Of the line in a fair review, once all of it has been weighed."""
    review = state.review
    if not (review and review.is_fair):
        return None
    known = [each for each in estimates(state, review.line) if each and not each.failed]
    return account_of(review.line, known) if len(known) == len(review.line.positions) else None


def turning_points(state: PlayState) -> list[int]:
    """The steps at which the player went wrong, the worst first."""
    if found := account(state):
        return [each.played for each in found.moments if not each.is_luck]
    loss = loss_in(state)
    return [loss.fatal - 1] if loss and loss.fatal else []


def awaited(state: PlayState, review: Reviewing) -> Iterator[Question[object]]:
    if review.is_fair:
        yield WhatOdds(state.position)
        return
    yield verdict_question(review.judged_line)
    yield step_questions(review.line)[review.line.played]
    if loss := loss_in(state):
        yield from map(BestLine, filter(None, [loss.last_chance]))
        yield HowFar(loss.lost)


def ahead(review: Reviewing) -> list[Question[object]]:
    if review.is_fair:
        return [*map(WhatOdds, review.line.positions)]
    # The late positions are quick, and what they prove speeds the rest.
    return [*reversed(step_questions(review.line)), mistakes_question(review)]


def review_game(state: PlayState) -> Transition | None:
    if not (state.at_play and state.game.line and state.record.terms.counts):
        return None
    return with_consent(state, state.record, lambda later: begin(later, later.record), warn=True)


def begin(state: PlayState, record: Record, hindsight: bool = False) -> Transition:
    line = record.game
    if record.id == state.record.id:
        # Its cards are about to be seen, so it cannot stay paused.
        state = replace(state, record=replace(state.record, paused=False))
        record, line = state.record, state.record.on_table
    mode = Reviewing(record, line.at(len(line.line)), hindsight=hindsight or record.is_exercise)
    return count_hint(Transition(replace(state, mode=mode, wish=None, advice=None)), line.start)


def close_review(state: PlayState) -> Transition | None:
    return Transition(replace(state, mode=Playing())) if state.review else None


def go_to(state: PlayState, played: int) -> Transition | None:
    review = state.review
    if not review or played == review.line.played or not 0 <= played <= len(review.line.line):
        return None
    return Transition(replace(state, mode=review.at(played)))


def go_to_the_worst(state: PlayState) -> PlayState:
    """Until the player chooses a step."""
    review = state.review
    if review and not review.steered and (points := turning_points(state)):
        return replace(state, mode=review.at(points[0]))
    return state


def try_move(state: PlayState, move: Move) -> Transition | None:
    if not (review := state.review):
        return None
    line, way = review.line, review.line.position.way_to(move)
    if line.redo_moves[: len(way)] == way:
        mode = review.at(line.played + len(way))
    else:
        branch = min(line.played, review.side_line.branch if review.side_line else line.played)
        tried = SideLine(SideLineKind.TRIED, line.play_step(move), branch)
        mode = replace(review, side_line=tried, steered=True)
    event = Event.DREW if move is DRAW else Event.PLAYED
    return Transition(replace(state, mode=mode), event, move)


def back_to_own_line(state: PlayState) -> Transition | None:
    return _show(state, None) if state.review and state.review.side_line else None


def show_furthest(state: PlayState) -> Transition | None:
    loss = loss_in(state)
    furthest = loss and state.known(HowFar(loss.lost))
    if not (loss and furthest):
        return None
    game = Game.from_moves(loss.line.start, (*loss.line.line[: loss.fatal], *furthest.moves))
    return _show_coachs_moves(state, SideLine(SideLineKind.FURTHEST, game, loss.fatal, loss.line))


def show_winning(state: PlayState) -> Transition | None:
    loss = loss_in(state)
    solution = loss and loss.last_chance and state.known(BestLine(loss.last_chance))
    if not (loss and solution and solution.wins):
        return None
    branch = loss.fatal - 1
    game = Game.from_moves(loss.line.start, (*loss.line.line[:branch], *solution.moves))
    return _show_coachs_moves(
        state, SideLine(SideLineKind.WINNING, game.at(branch), branch, loss.line)
    )


def show_next_mistake(state: PlayState) -> Transition | None:
    found, review = mistakes(state), state.review
    if not (found and review):
        return None
    lines = [mistake.game.line for mistake in found]
    shown = review.judged_line.line
    mistake = found[(lines.index(shown) + 1) % len(found) if shown in lines else 0]
    return _show(
        state, SideLine(SideLineKind.UNDONE, mistake.game.at(mistake.played), mistake.played)
    )


def toggle_judge_all(state: PlayState) -> Transition | None:
    if not (review := state.review):
        return None
    return Transition(replace(state, mode=replace(review, judge_all=not review.judge_all)))


def toggle_hindsight(state: PlayState) -> Transition | None:
    review = state.review
    if not (review and review.record.rules.expects_scores):
        return None
    tried = review.side_line if review.side_kind is SideLineKind.TRIED else None
    mode = replace(review, hindsight=not review.hindsight, side_line=tried)
    return Transition(replace(state, mode=mode))


def next_slip(state: PlayState) -> Transition | None:
    """In a fair review, to the next poor move, or from the last of them back to the first."""
    if not (state.review and state.review.is_fair):
        return None
    here = state.game.played
    others = [at for at in turning_points(state) if at != here]
    return go_to(state, min(others, key=lambda at: (at < here, at))) if others else None


def _show_coachs_moves(state: PlayState, side_line: SideLine) -> Transition | None:
    """They cost what Show Solution does, since the player can play on from the last of them."""

    def show(later: PlayState) -> Transition | None:
        shown = _show(later, side_line)
        return shown and count_shown(shown)

    return before_showing(state, show)


def _show(state: PlayState, side_line: SideLine | None) -> Transition | None:
    if not (review := state.review):
        return None
    return Transition(replace(state, mode=replace(review, side_line=side_line, steered=True)))
