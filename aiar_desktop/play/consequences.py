"""What follows from a state by itself: at once, after a pause, or once the solver has answered."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from aiar_desktop.play import coaching, doubts, explaining, moves, playback, reviewing, surroundings
from aiar_desktop.play.consent import count_hint
from aiar_desktop.play.modes import Playing, SideLineKind
from aiar_desktop.play.questions import BestLine, NeedsAWait, Question, WhatOdds, WhyGood
from aiar_desktop.play.state import AdviceKind, PlayState, Wish
from aiar_desktop.play.transition import Command, Transition
from aiar_desktop.solver.answers import Outlook, Solution

GUIDED_MOVES = 3
"""A game's introduction stays for this many moves."""
_MOST_MOVES_AHEAD = 14


def apply(state: PlayState, command: Command) -> Transition | None:
    """The one way from a state to the next."""
    transition = command(state)
    if transition is None:
        return None
    transition = replace(transition, state=doubts.taken_in(transition.state))
    transition = coaching.grant_wish(_noting_use_of_odds(transition))
    before, state = state, transition.state
    if state.page and explaining.pages(state) != explaining.pages(before):
        state = replace(state, page=0)
    record = state.record
    if record.terms.counts and record.is_exercise and _has_lost_position(state):
        state = replace(state, record=record.given_up())
    if record.on_table.played >= GUIDED_MOVES and not record.is_exercise:
        state = surroundings.introduced(state)
    transition = replace(transition, state=state)
    lit = state.light and state.light.outlook is not Outlook.NOT_KNOWN
    if lit and not (record.hints or record.finished):
        return count_hint(transition, record.game.start)
    return transition


def _noting_use_of_odds(transition: Transition) -> Transition:
    state = transition.state
    asked = state.wish is Wish.FAIR_HINT or (state.review and state.review.is_fair)
    if state.settings.uses_odds or not asked:
        return transition
    return replace(
        transition, state=replace(state, settings=replace(state.settings, uses_odds=True))
    )


def _has_lost_position(state: PlayState) -> bool:
    solutions = (state.known(BestLine(position)) for position in state.record.game.positions)
    return any(solution and solution.outlook is Outlook.LOST for solution in solutions)


class Wait(Enum):
    MOMENT = auto()
    FORCED_MOVE = auto()
    SHOWN_MOVE = auto()
    SHOWN_CHOICE = auto()
    """Long enough to read why the move is good."""


class Later(NamedTuple):
    wait: Wait
    command: Command
    speed: float = 1


def later(state: PlayState) -> Later | None:
    """What happens next if the player does nothing."""
    mode, legal = state.mode, state.position.legal_moves
    if state.interruptions or not (state.can_move or state.watched):
        return None
    if state.wish and not (state.advice and state.advice.kind is AdviceKind.THINKING):
        return Later(Wait.MOMENT, coaching.say_thinking)
    if state.playback and state.playback.running:
        wait = Wait.SHOWN_CHOICE if len(legal) > 1 and not state.watched else Wait.SHOWN_MOVE
        return Later(wait, partial(playback.step, running=True), state.playback.speed)
    if isinstance(mode, Playing) and mode.finishing:
        return Later(Wait.FORCED_MOVE, partial(moves.play, move=legal[0]))
    return None


def why_good_question(state: PlayState) -> WhyGood | None:
    """About the move that the coach is pointing at."""
    review, line = state.review, state.playback.line if state.playback else state.game
    if line.can_redo and (state.playback or (review and review.side_kind is SideLineKind.SOLUTION)):
        end = line.positions[-1]  # a solution is shown only if it wins, or is proved the best
        outlook = Outlook.WINNABLE if end.is_won else Outlook.LOST
        score = end.score if end.rules.scored else None
        return WhyGood(state.position, Solution(outlook, line.redo_moves, score))
    hinted = state.advice and state.advice.kind in (AdviceKind.WINNING_MOVE, AdviceKind.BEST_MOVE)
    return WhyGood(state.position, state.solution) if hinted and state.solution else None


class OpenQuestions(NamedTuple):
    """All are about the deal on the table, and each list is in the order of need."""

    awaited: list[Question[object]]
    """Their answers change what is shown."""
    ahead: list[Question[object]]
    """Thinking ahead while the player does makes the next hint or step a look-up."""


def open_questions(state: PlayState) -> OpenQuestions:
    if state.watched:
        return OpenQuestions([], [])
    review = state.review
    needed = reviewing.awaited(state, review) if review else _for_play(state)
    reasons = (why_good_question, explaining.loss_question, explaining.rule_question)
    asked = (*needed, *(each(state) for each in reasons), doubts.question(state))
    awaited = dict.fromkeys(filter(None, asked))
    ahead = dict.fromkeys(reviewing.ahead(state, review) if review else _ahead_of_play(state))
    return OpenQuestions(
        [each for each in awaited if each not in state.answers],
        [each for each in ahead if each not in state.answers and each not in awaited],
    )


def wait_question(state: PlayState) -> NeedsAWait | None:
    """Once a Daily Challenge is over, the player learns if the usual tip could not clear it."""
    record = state.record
    over = record.terms.dated and record.finished and record.rules.expects_scores
    return NeedsAWait(record.game.start) if over else None


def _for_play(state: PlayState) -> Iterator[Question[object] | None]:
    yield from coaching.awaited(state)
    if state.settings.show_light or state.record.is_exercise:
        yield BestLine(state.position)
    if state.record.finished and state.record.rules.scored:
        yield BestLine(state.game.start)
    yield wait_question(state)
    if state.record.is_exercise:
        yield from map(BestLine, state.game.positions)


def _ahead_of_play(state: PlayState) -> Iterator[Question[object]]:
    yield BestLine(state.position)
    if state.settings.uses_odds and coaching.has_fair_hint(state):
        yield WhatOdds(state.position)  # which also makes the game's review a look-up
    # Where there are many moves, the hinted one is the likeliest.
    likely = (*(state.solution.moves[:1] if state.solution else ()), *state.position.legal_moves)
    yield from (BestLine(state.position.play(move)) for move in likely[:_MOST_MOVES_AHEAD])
    yield BestLine(state.game.start)
