"""Which reason for a loss the player is reading, page by page, and the table that each shows."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from aiar_desktop.engine.cards import Move
from aiar_desktop.engine.game import Game
from aiar_desktop.play import moments, reviewing
from aiar_desktop.play.modes import SideLineKind
from aiar_desktop.play.questions import BestLine, Sighting, WhatRule, WhyLost
from aiar_desktop.play.state import AdviceKind, PlayState
from aiar_desktop.play.transition import Transition
from aiar_desktop.solver.coach import BAD_LUCK, NO_ORDER, Explanation, Remark


class ReasonPage(NamedTuple):
    """Its words are always true of its own table, which need not be the game's."""

    table: Game
    remark: Remark | None = None
    better: Move | None = None
    worse: Move | None = None
    """The moves that a rule of thumb compares."""


def loss_question(state: PlayState) -> WhyLost | None:
    """About the loss that the coach is speaking of, with the moves that were made after it."""
    if review := state.review:
        loss = moments.loss_in(state)
        if not loss or review.on_summary or review.side_kind is SideLineKind.SOLUTION:
            return None
        return WhyLost(loss.lost, state.game.line[loss.fatal :])
    if state.advice and state.advice.lost:
        return WhyLost(state.advice.lost, state.game.redo_moves[1:] if state.advice.move else ())
    return WhyLost(state.position, ()) if state.gone_wrong else None


def fatal_move(state: PlayState) -> Move | None:
    """The next of the line on the table, if it is the one that the coach is speaking of."""
    if not loss_question(state):
        return None
    if loss := moments.loss_in(state):
        return state.game.redo_moves[0] if loss.fatal == state.game.played + 1 else None
    return state.advice.move if state.advice and state.advice.lost else None


def is_proved(state: PlayState) -> bool:
    """Whether the loss in question is certain, or the solver has only failed to find a win."""
    if loss := moments.loss_in(state):
        return loss.proved
    return not (state.advice and state.advice.kind is AdviceKind.DOUBTFUL_MOVE)


def sighting(state: PlayState) -> Sighting | None:
    question = loss_question(state)
    return state.known(question) if question else None


def rule_question(state: PlayState) -> WhatRule | None:
    """About a fatal move that has no short proof against it."""
    before = _before_the_fatal_move(state)
    if not (before and sighting(state) and is_proved(state)) or _proof(state):
        return None
    return WhatRule(*moments.next_step(before))


def pages(state: PlayState) -> list[ReasonPage]:
    """Nothing is said while the coach is looking for a reason. A fatal move is shown first."""
    game, fatal = state.game, fatal_move(state)
    if proof := _proof(state):
        lost = game.play(fatal) if fatal else game
        steps = [
            ReasonPage(reduce(Game.play_step, each.supposed, lost), each) for each in proof.steps
        ]
        return steps if steps[0].table == game else [ReasonPage(game), *steps]
    question, before = rule_question(state), _before_the_fatal_move(state)
    if not (before and question and question in state.answers):
        return [ReasonPage(game)]
    rule = state.known(question)
    if not rule or (rule.kind == NO_ORDER and not fatal):
        return [ReasonPage(game, Remark(BAD_LUCK) if fatal else None)]
    contrast = [ReasonPage(before, rule.contrast, worse=question.move)] if rule.contrast else []
    return [
        ReasonPage(game),
        ReasonPage(before, rule.remark, rule.better, question.move),
        *contrast,
    ]


def page_in_view(state: PlayState) -> ReasonPage:
    return pages(state)[state.page]


def turn_page(state: PlayState, by: int) -> Transition | None:
    number = state.page + by
    if not 0 <= number < len(pages(state)):
        return None
    return Transition(replace(state, page=number))


def go_to_where_it_shows(state: PlayState) -> Transition | None:
    """In a review, since the game itself stays where it can still be won."""
    number = _seen_after(state)
    if number is None or _proof(state):
        return None
    opened = (
        Transition(state) if state.review else reviewing.begin(state, state.record, hindsight=True)
    )
    review = opened.state.review
    return replace(opened, state=replace(opened.state, mode=review.at(number))) if review else None


def _before_the_fatal_move(state: PlayState) -> Game | None:
    game = state.game
    if fatal_move(state):
        return game
    before = game.at(game.played - 1)
    solution = state.known(BestLine(before.position)) if state.gone_wrong else None
    return before if solution and solution.wins else None


def _seen_after(state: PlayState) -> int | None:
    """The number of the first move of the line on the table after which the loss can be seen."""
    question, found = loss_question(state), sighting(state)
    if not (question and found and found.reason):
        return None
    if not (state.review or question.moves):
        return state.game.played + (0 if question.position == state.position else 1)
    return len(state.game.line) - len(question.moves) + found.later


def _proof(state: PlayState) -> Explanation | None:
    """That of the position on the table, or of the one that the fatal move is about to make."""
    found, number, played = sighting(state), _seen_after(state), state.game.played
    if found and (number == played or (number == played + 1 and not found.later)):
        return found.reason
    return None
