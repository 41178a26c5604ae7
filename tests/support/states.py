"""Running commands on a play state, with no controller."""

from dataclasses import replace
from functools import partial

from aiar_desktop.checkpoint import carry_on
from aiar_desktop.play import consequences, moves
from aiar_desktop.play.transition import Transition
from aiar_desktop.solver.choose import solver_for


def after(state, *commands):
    """Agrees to whatever is asked, and passes over what is not possible."""
    for command in commands:
        while command and (transition := consequences.apply(state, command)):
            state, command = (
                transition.state,
                transition.confirmation and transition.confirmation.then,
            )
    return state


def played(state, line):
    return after(state, *(partial(moves.play, move=move) for move in line))


def thought(state):
    """With every open question answered."""
    solver = solver_for(state.game.start)
    while any(questions := consequences.open_questions(state)):
        first = (questions.awaited or questions.ahead)[0]
        answers = {**state.answers, first: first.answer(solver, carry_on)}
        state = after(replace(state, answers=answers), Transition)
    return state
