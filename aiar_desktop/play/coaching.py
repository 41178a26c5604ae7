"""Commands that ask the coach: the two hints, Rewind and Show Solution.

A command only notes a wish. `grant_wish` gives the help once the questions in `awaited` have their
answers, so nothing is counted against the player for help that never came.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from aiar_desktop.engine.game import Game
from aiar_desktop.odds.choose import has_odds
from aiar_desktop.play import doubts, moves, reviewing
from aiar_desktop.play.consent import before_showing, count_hint, count_shown, with_consent
from aiar_desktop.play.modes import Playback, Playing
from aiar_desktop.play.questions import BestLine, Question, WhatOdds, WhereLost
from aiar_desktop.play.state import Advice, AdviceKind, PlayState, Wish
from aiar_desktop.play.transition import Event, Transition
from aiar_desktop.solver.answers import Outlook, Solution


def hint(state: PlayState, wish: Wish = Wish.HINT) -> Transition | None:
    if not state.can_move or state.playback:
        return None
    return with_consent(state, state.record, partial(_wish, wish=wish))


def fair_hint(state: PlayState) -> Transition | None:
    return hint(state, Wish.FAIR_HINT) if has_fair_hint(state) else None


def has_fair_hint(state: PlayState) -> bool:
    return has_odds(state.record.rules) and state.can_move and bool(state.position.legal_moves)


def rewind(state: PlayState) -> Transition | None:
    """Go back to the last position that could be won."""
    if not (state.can_move and state.game.played):
        return None
    warned = state.position.is_dead_end and not state.message_closed  # by the message there
    return with_consent(state, state.record, partial(_wish, wish=Wish.REWIND), warn=not warned)


def show_solution(state: PlayState) -> Transition | None:
    """From the last position that has one. Only if one is shown does the game count as lost."""
    if state.review:
        return reviewing.show_solution(state)
    if not state.can_move or state.playback:
        return None
    return before_showing(state, partial(_wish, wish=Wish.SOLUTION))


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


def awaited(state: PlayState) -> Iterator[Question[object]]:
    if state.wish is Wish.FAIR_HINT:
        yield WhatOdds(state.position)
    elif state.wish:
        yield BestLine(state.position)
    if _must_rewind(state):
        yield WhereLost(state.game.start, state.game.moves)


def grant_wish(transition: Transition) -> Transition:
    state = transition.state
    if doubts.question(state):
        return transition
    if state.wish is Wish.FAIR_HINT and (estimate := state.known(WhatOdds(state.position))):
        best = estimate.odds.best if estimate.odds else None
        kind = AdviceKind.FAIR_MOVE if best else AdviceKind.NO_ODDS
        return _advise(transition, Advice(kind, best))
    if _must_rewind(state):
        return _rewound(transition)
    if not (state.wish and state.wish is not Wish.FAIR_HINT and (solution := state.solution)):
        return transition
    if state.wish is Wish.SOLUTION and solution.is_proved_best:
        line = Game.from_moves(state.game.start, (*state.game.moves, *solution.moves))
        showing = replace(moves.quiet(state), mode=Playback(line.at(state.game.played)))
        return count_shown(replace(transition, state=showing))
    return _advise(transition, _hint(state, solution))


def _wish(state: PlayState, wish: Wish) -> Transition | None:
    if not state.can_move:
        return None
    return Transition(replace(doubts.reopened(state), wish=wish, mode=Playing(), page=0))


def _advise(transition: Transition, advice: Advice) -> Transition:
    """All advice is given, and counted, here. Hearing the same again is free."""
    state = transition.state
    if advice == state.advice:
        return replace(transition, state=replace(state, wish=None, message_closed=False))
    given = replace(transition, state=replace(moves.quiet(state), advice=advice))
    return count_hint(given, state.game.start) if advice.is_help else given


def _hint(state: PlayState, solution: Solution) -> Advice:
    if solution.outlook is Outlook.NOT_KNOWN:
        return Advice(AdviceKind.NOT_KNOWN)
    if not solution.moves:
        return Advice(AdviceKind.LOST, lost=state.position)
    kind = AdviceKind.WINNING_MOVE if solution.wins else AdviceKind.BEST_MOVE
    return Advice(kind, state.position.first_step(solution.moves))


def _must_rewind(state: PlayState) -> bool:
    if state.wish is Wish.SOLUTION and (solution := state.solution):
        return solution.outlook is Outlook.LOST and not solution.is_proved_best
    return state.wish is Wish.REWIND


def _rewound(transition: Transition) -> Transition:
    state, game = transition.state, transition.state.game
    verdict = state.known(WhereLost(game.start, game.moves))
    if verdict is None:
        return transition
    number = verdict.fatal or verdict.doubtful
    if not number:
        kind = {
            Outlook.WINNABLE: AdviceKind.STILL_WINNABLE,
            Outlook.LOST: AdviceKind.NEVER_WINNABLE,
            Outlook.NOT_KNOWN: AdviceKind.NOT_KNOWN,
        }[verdict.outlook]
        return _advise(transition, Advice(kind))
    back = moves.with_game(state, game.at(number - 1), took_back=True)
    kind = AdviceKind.FATAL_MOVE if verdict.fatal else AdviceKind.DOUBTFUL_MOVE
    rewound = _advise(
        replace(transition, state=back, event=Event.TOOK_BACK),
        Advice(kind, game.line[number - 1], game.positions[number]),
    )
    if state.wish is Wish.REWIND:
        return rewound
    return grant_wish(replace(rewound, state=replace(rewound.state, advice=None, wish=state.wish)))
