"""What follows from a state by itself: at once, after a pause, or once the solver has answered."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from aiar_desktop.play import coaching, explaining, fair, moves, playback, reviewing, surroundings
from aiar_desktop.play.consent import count_hint
from aiar_desktop.play.modes import Playing, Reviewing
from aiar_desktop.play.questions import BestLine, HowFar, Question, WhereLost, WhyGood
from aiar_desktop.play.state import AdviceKind, PlayState, Wish
from aiar_desktop.play.transition import Command, Transition
from aiar_desktop.solver.answers import Outlook

GUIDED_MOVES = 3
"""A game's introduction stays for this many moves."""
_MOST_MOVES_AHEAD = 14


def apply(state: PlayState, command: Command) -> Transition | None:
    """The one way from a state to the next."""
    transition = command(state)
    if transition is None:
        return None
    transition = fair.follow(coaching.grant_wish(transition))
    before, state = state, reviewing.go_to_the_loss(transition.state)
    if state.reason_step and explaining.reason_in_view(state) != explaining.reason_in_view(before):
        state = replace(state, reason_step=0)
    record = state.record
    if record.puzzle and not record.finished and _has_lost_position(state):
        state = replace(state, record=record.given_up())
    if record.on_table.played >= GUIDED_MOVES and not record.is_exercise:
        state = surroundings.introduced(state)
    transition = replace(transition, state=state)
    if state.light is not None and not (record.hints or record.finished):
        return count_hint(transition, record.game.start)
    return transition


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
    if state.playback:
        return WhyGood(state.position, state.playback.rest)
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
    awaited = dict.fromkeys(_for_review(state, review) if review else _for_play(state))
    ahead = dict.fromkeys(_ahead_of_review(state, review) if review else _ahead_of_play(state))
    return OpenQuestions(
        [each for each in awaited if each not in state.answers],
        [each for each in ahead if each not in state.answers and each not in awaited],
    )


def _for_play(state: PlayState) -> Iterator[Question[object]]:
    game, position = state.game, state.position
    yield from fair.awaited(state)
    if state.wish or state.settings.show_light or state.record.is_exercise:
        yield BestLine(position)
    if state.record.finished and state.record.rules.scored:
        yield BestLine(game.start)
        yield from filter(None, [fair.wait_question(state)])
    stuck = state.solution and not state.solution.moves
    if state.wish is Wish.REWIND or (state.wish is Wish.SOLUTION and stuck):
        yield WhereLost(game.start, game.moves)
    if why_good := why_good_question(state):
        yield why_good
    if state.record.is_exercise:
        yield from map(BestLine, game.positions)
    yield from filter(None, [explaining.loss_question(state)])


def _ahead_of_play(state: PlayState) -> Iterator[Question[object]]:
    yield BestLine(state.position)
    yield from fair.ahead(state)
    # Where there are many moves, the hinted one is the likeliest.
    likely = (*(state.solution.moves[:1] if state.solution else ()), *state.position.legal_moves)
    yield from (BestLine(state.position.play(move)) for move in likely[:_MOST_MOVES_AHEAD])
    yield BestLine(state.game.start)


def _for_review(state: PlayState, review: Reviewing) -> Iterator[Question[object]]:
    if review.is_fair:
        yield from fair.awaited(state)
        return
    verdict = reviewing.verdict_question(review.judged_line)
    yield verdict
    yield from filter(None, [explaining.loss_question(state)])
    yield reviewing.step_questions(review.line)[review.line.played]
    if loss := reviewing.loss_in(state):
        yield from map(BestLine, filter(None, [loss.last_chance]))
        yield HowFar(loss.lost)


def _ahead_of_review(state: PlayState, review: Reviewing) -> Iterator[Question[object]]:
    if review.is_fair:
        yield from fair.ahead(state)
        return
    # The late positions are quick, and what they prove speeds the rest.
    yield from reversed(reviewing.step_questions(review.line))
    yield reviewing.mistakes_question(review)
