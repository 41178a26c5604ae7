"""Commands that ask the coach: Hint, Rewind and Show Solution."""

from dataclasses import replace
from functools import partial

from aiar_desktop.engine.game import Game
from aiar_desktop.play import moves
from aiar_desktop.play.consent import count_hint, with_consent
from aiar_desktop.play.modes import Playback, Playing
from aiar_desktop.play.questions import BestLine, WhereLost
from aiar_desktop.play.state import Advice, AdviceKind, PlayState, Wish
from aiar_desktop.play.transition import Event, Stake, Transition, ask_first
from aiar_desktop.solver.answers import Outlook, Solution


def hint(state: PlayState) -> Transition | None:
    if not state.can_move or state.playback:
        return None
    return with_consent(state, state.record, partial(_wish, wish=Wish.HINT))


def rewind(state: PlayState) -> Transition | None:
    """Go back to the last position that could be won."""
    if not (state.can_move and state.game.played):
        return None
    return with_consent(state, state.record, partial(_wish, wish=Wish.REWIND), warn=True)


def show_solution(state: PlayState) -> Transition | None:
    """From the last position that has one. If there is a line, the game counts as lost."""
    if not state.can_move or state.record.competing or state.playback:
        return None
    wish = partial(_wish, wish=Wish.SOLUTION)
    if state.record.finished or state.record.is_exercise:
        return wish(state)
    return ask_first(state, Stake.GAME_SHOWN, state.record, wish)


def try_again(state: PlayState) -> Transition | None:
    """In a puzzle or a lesson, go back to just before the wrong move."""
    if not state.gone_wrong:
        return None
    game = state.game
    solutions = [state.known(BestLine(each)) for each in game.positions[: game.played]]
    sound = [played for played, solution in enumerate(solutions) if solution and solution.wins]
    return moves.go_back(state, game.at(max(sound, default=0)))


def say_thinking(state: PlayState) -> Transition | None:
    return Transition(replace(state, advice=Advice(AdviceKind.THINKING))) if state.wish else None


def grant_wish(transition: Transition) -> Transition:
    """Give the help that was asked for, if the solver has answered. Only then is it counted."""
    state, solution = transition.state, transition.state.solution
    if state.wish in (Wish.HINT, Wish.SAME_HINT) and solution:
        advice = _hint(state, solution)
        given = replace(transition, state=replace(moves.quiet(state), advice=advice))
        counts = state.wish is Wish.HINT and advice != state.advice
        return count_hint(given, state.game.start) if counts else given
    if state.wish is Wish.SOLUTION and solution and solution.moves:
        hinted = count_hint(transition, state.game.start)
        line = Game.from_moves(state.game.start, (*state.game.moves, *solution.moves))
        record, mode = hinted.state.record.given_up(), Playback(line.at(state.game.played))
        return replace(hinted, state=replace(moves.quiet(state), record=record, mode=mode))
    if state.wish is Wish.REWIND or (state.wish is Wish.SOLUTION and solution):
        return _rewound(transition)
    return transition


def _wish(state: PlayState, wish: Wish) -> Transition | None:
    return Transition(replace(state, wish=wish, mode=Playing())) if state.can_move else None


def _hint(state: PlayState, solution: Solution) -> Advice:
    if solution.outlook is Outlook.NOT_KNOWN:
        return Advice(AdviceKind.NOT_KNOWN)
    if not solution.moves:
        return Advice(AdviceKind.LOST, lost=state.position)
    kind = AdviceKind.WINNING_MOVE if solution.wins else AdviceKind.BEST_MOVE
    return Advice(kind, solution.moves[0])


def _rewound(transition: Transition) -> Transition:
    state, game = transition.state, transition.state.game
    verdict = state.known(WhereLost(game.start, game.moves))
    if verdict is None:
        return transition
    number = verdict.fatal or verdict.doubtful
    if not number:
        kinds = {
            Outlook.WINNABLE: AdviceKind.STILL_WINNABLE,
            Outlook.LOST: AdviceKind.NEVER_WINNABLE,
        }
        kind = kinds.get(verdict.outlook, AdviceKind.NOT_KNOWN)
        told = replace(moves.quiet(state), advice=Advice(kind))
        return count_hint(replace(transition, state=told), game.start)
    back = moves.with_game(state, game.at(number - 1), took_back=True)
    if state.wish is Wish.SOLUTION:
        back = replace(back, wish=Wish.SOLUTION)
    else:
        kind = AdviceKind.FATAL_MOVE if verdict.fatal else AdviceKind.DOUBTFUL_MOVE
        back = replace(back, advice=Advice(kind, game.line[number - 1], game.positions[number]))
    rewound = replace(transition, state=back, event=Event.TOOK_BACK)
    return grant_wish(count_hint(rewound, game.start))
