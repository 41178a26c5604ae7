"""Where the solver knows no win and no proof, it thinks on while the player waits or reads."""

from dataclasses import replace

from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.play.questions import BestLine, ThinkOn, WhereLost
from aiar_desktop.play.state import PlayState, Wish
from aiar_desktop.play.transition import Transition
from aiar_desktop.solver.answers import Outlook


def question(state: PlayState) -> ThinkOn | None:
    """What the solver is thinking on about, if anything."""
    position = _in_doubt(state)
    return ThinkOn(position) if position and ThinkOn(position) not in state.answers else None


def cancel(state: PlayState) -> Transition | None:
    """The coach then says what it knows so far."""
    if not (asked := question(state)):
        return None
    return Transition(replace(state, answers={**state.answers, asked: asked.unknown}))


def reopened(state: PlayState) -> PlayState:
    """So that the solver goes on where it was stopped."""
    answers = dict(state.answers)  # unlike a comprehension, this hashes no position afresh
    for stopped in [key for key in answers if isinstance(key, ThinkOn)]:
        del answers[stopped]
    return replace(state, answers=answers)


def taken_in(state: PlayState) -> PlayState:
    """Once a doubt is settled, whatever was not known is asked again."""
    position = _in_doubt(state)
    found = position and state.known(ThinkOn(position))
    if not (position and found) or found.outlook is Outlook.NOT_KNOWN:
        return state
    answers = {key: each for key, each in state.answers.items() if key.is_settled_by(each)}
    return replace(state, answers=answers | {BestLine(position): found})


def _in_doubt(state: PlayState) -> Position | None:
    if review := state.review:
        line = review.judged_line
        return None if review.is_fair else _along(state, line.at(len(line.line)))
    if state.wish in (None, Wish.FAIR_HINT):
        return None
    if state.wish is not Wish.REWIND and state.solution:
        if state.solution.outlook is Outlook.NOT_KNOWN:
            return state.position
        if state.wish is Wish.HINT or state.solution.is_proved_best:
            return None
    return _along(state, state.game)


def _along(state: PlayState, game: Game) -> Position | None:
    verdict = state.known(WhereLost(game.start, game.moves))
    if verdict and (verdict.doubtful or verdict.outlook is Outlook.NOT_KNOWN):
        return game.positions[verdict.doubtful or 0]
    return None
