"""What counts, consent and the clock, with no window and no thread."""

from dataclasses import replace
from datetime import date
from functools import partial

import pytest

from aiar_desktop import deal, solve
from aiar_desktop.engine.game import Game
from aiar_desktop.play import (
    coaching,
    consent,
    consequences,
    dealing,
    doubts,
    reviewing,
    surroundings,
)
from aiar_desktop.play import moves as commands
from aiar_desktop.play.questions import BestLine, WhereLost
from aiar_desktop.play.state import Interruption, PlayState
from aiar_desktop.play.transition import Event, Stake, Transition
from aiar_desktop.profile.origin import Daily, PuzzleOrigin
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.settings import Settings
from aiar_desktop.solver.answers import Outlook, Solution
from aiar_desktop.solver.review import Verdict
from aiar_desktop.ui.play.messages import message_for
from tests.support.boards import board, card, moves
from tests.support.states import after, played, thought

FORK = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")
LOSING = moves("5H 6S 7H 8D 9C")
HELP = [coaching.hint, coaching.rewind, reviewing.review_game, consent.copy_board]
HELP_FROM_THE_SOLVER = (coaching.hint, coaching.show_solution)


def fresh(origin=None, **settings):
    record = Record(Game((FORK,)), *filter(None, [origin]))
    return PlayState(record, Settings(**{"finish_forced": False} | settings))


def ranked(**settings):
    return fresh(Daily(date(2026, 12, 25), ranked=True), **settings)


def test_each_command_says_what_happened():
    state, events = fresh(), []
    plays = [partial(commands.play, move=move) for move in moves("9C 5H 6S 7H 8D 9C")]
    for command in (*plays, commands.undo):
        transition = consequences.apply(state, command)
        state = transition.state
        events.append(transition.event)
    assert events == [Event.REFUSED, *[Event.PLAYED] * 4, Event.STUCK, Event.TOOK_BACK]


def test_a_hint_counts_when_it_is_given_and_only_once():
    asked = after(fresh(), coaching.hint)
    assert (
        asked.record.hints
        == after(asked, partial(commands.play, move=card("5H"))).record.hints
        == 0
    )
    given = thought(asked)
    assert (given.advice.move, given.record.hints) == (card("5H"), 1)
    assert after(given, coaching.hint).record.hints == 1


def answered(state, solution):
    return after(replace(state, answers={BestLine(state.position): solution}), Transition)


@pytest.mark.parametrize("ask", [coaching.hint, coaching.show_solution])
def test_where_the_solver_gave_up_nothing_is_called_lost_and_nothing_is_counted(ask):
    asked = after(played(fresh(), LOSING[:1]), ask)
    state = after(answered(asked, Solution(Outlook.NOT_KNOWN, LOSING[1:])), doubts.cancel)
    assert (state.record.outcome, state.record.hints, state.playback) == (Outcome.PLAYING, 0, None)
    assert "cannot prove" in message_for(state).text


@pytest.mark.parametrize("score", [None, 5])
def test_only_a_proved_best_is_called_the_most_cards_or_played_as_a_solution(score):
    best = Solution(Outlook.LOST, LOSING, score)
    hinted, shown = (answered(after(fresh(), ask), best) for ask in HELP_FROM_THE_SOLVER)
    assert ("most cards" in message_for(hinted).text) == (score is not None)
    assert shown.record.finished == bool(shown.playback) == (score is not None)


def test_a_light_that_knows_nothing_costs_nothing():
    state = answered(fresh(show_light=True), Solution(Outlook.NOT_KNOWN, ()))
    assert state.record.hints == 0


def test_a_move_that_is_not_proved_fatal_is_given_no_reason():
    state = played(fresh(), LOSING[:2])
    doubt = {WhereLost(FORK, LOSING[:2]): Verdict(Outlook.WINNABLE, doubtful=2)}
    state = thought(after(replace(state, answers=doubt), coaching.rewind, doubts.cancel))
    assert message_for(state).text.endswith("cannot prove that there is none.")


@pytest.mark.parametrize("show", [coaching.show_solution, reviewing.show_furthest])
def test_moves_that_a_review_plays_cost_what_show_solution_does(show):
    reviewed = thought(after(played(fresh(), LOSING), reviewing.review_game))
    assert show(reviewed).confirmation.stake is Stake.GAME_SHOWN
    shown = after(reviewed, show)
    before_the_last = partial(reviewing.go_to, played=len(shown.game.line) - 1)
    taken_over = after(shown, before_the_last, dealing.play_from_here)
    record = played(taken_over, taken_over.position.legal_moves).record
    assert (record.outcome, record.result.moves) == (Outcome.LOST, LOSING)
    assert show(thought(after(played(ranked(), LOSING), reviewing.review_game))) is None


def test_a_saved_game_whose_win_the_review_shows_is_lost_too():
    saved = played(fresh(), LOSING).record
    other = PlayState(Record(Game((deal("golf", 1),))))
    reviewed = thought(after(other, partial(dealing.review_saved, record=saved)))
    shown = coaching.show_solution(reviewed).confirmation.then(reviewed)
    assert [(each.id, each.outcome) for each in shown.put_away] == [(saved.id, Outcome.LOST)]
    assert not shown.state.record.finished


@pytest.mark.parametrize("help_out", HELP)
def test_help_with_a_ranked_game_waits_for_consent_and_marks_it(help_out):
    state = thought(played(ranked(), LOSING[:2]))
    asked = consequences.apply(state, help_out)
    assert (asked.state, asked.event, asked.confirmation.stake) == (
        state,
        None,
        Stake.UNHINTED_RANK,
    )
    helped = thought(after(state, asked.confirmation.then))
    assert helped.record.hints == 1
    assert consequences.apply(after(helped, surroundings.escape), help_out).confirmation is None


def test_consent_given_for_one_game_does_nothing_to_another():
    asked = consequences.apply(ranked(), coaching.hint).confirmation
    assert consequences.apply(ranked(), asked.then) is None


@pytest.mark.parametrize("help_out", [coaching.rewind, reviewing.review_game])
def test_what_counts_as_a_hint_says_so_beforehand_unless_the_dead_end_has(help_out):
    under_way, stuck = (played(fresh(), line) for line in (LOSING[:2], LOSING))
    assert consequences.apply(under_way, help_out).confirmation.stake is Stake.UNHINTED_GAME
    assert thought(after(stuck, help_out)).record.hints == 1
    assert thought(after(stuck, commands.end_game, help_out)).record.hints == 0


def test_the_light_costs_one_hint_and_stays_dark_in_an_unhinted_ranked_game():
    assert thought(played(thought(fresh(show_light=True)), LOSING[:2])).record.hints == 1
    state = thought(ranked(show_light=True))
    assert (state.light, state.record.hints) == (None, 0)


def interrupted(by):
    return partial(surroundings.interrupt, by=by, begun=True)


def reviewing_another_game(state):
    other = replace(played(fresh(), LOSING).record, game=Game((FORK.play(card("5H")),))).given_up()
    return dealing.review_saved(state, other)


@pytest.mark.parametrize(
    ("command", "plain_runs", "ranked_runs"),
    [
        (commands.undo, True, True),
        (commands.toggle_pause, False, False),
        (interrupted(Interruption.OUT_OF_SIGHT), False, False),
        (interrupted(Interruption.DIALOG), False, True),
        (reviewing.review_game, False, True),
        (reviewing_another_game, False, False),
    ],
)
def test_a_ranked_clock_runs_whenever_its_cards_can_be_seen(command, plain_runs, ranked_runs):
    states = (played(state, LOSING[:2]) for state in (fresh(), ranked()))
    assert [after(state, command).clock_runs for state in states] == [plain_runs, ranked_runs]


def test_the_clock_starts_with_the_first_move_or_with_a_ranked_deal():
    assert (fresh().clock_runs, ranked().clock_runs) == (False, True)


def test_a_paused_ranked_game_cannot_be_studied_in_a_review():
    paused = after(played(ranked(), LOSING[:2]), commands.toggle_pause)
    assert after(paused, partial(dealing.review_saved, record=paused.record)).clock_runs


def test_a_ranked_game_reviewed_from_the_history_comes_to_the_table_with_its_clock_running():
    daily = played(ranked(), LOSING[:2]).record
    state = after(fresh(), partial(dealing.review_saved, record=daily))
    assert (state.record.id, state.record.hints, state.clock_runs) == (daily.id, 1, True)


def test_a_game_under_way_is_replaced_only_with_consent_and_counts_as_lost():
    state, new = played(fresh(), LOSING[:1]), fresh().record
    asked = dealing.deal(state, new, None).confirmation
    dealt = asked.then(state)
    assert (asked.stake, dealt.state.record) == (Stake.GAME_REPLACED, new)
    assert [each.outcome for each in dealt.put_away] == [Outcome.LOST]


def test_forced_moves_follow_the_players_own_move_but_not_an_undo():
    state = played(fresh(finish_forced=True), moves("5H 6S 7H"))
    assert consequences.later(state) is None
    state = played(state, moves("6D"))
    assert consequences.later(after(state, commands.undo, commands.redo)) is None
    while later := consequences.later(state):
        state = after(state, later.command)
    assert (state.record.outcome, state.record.hints) == (Outcome.WON, 0)


def test_a_wrong_move_loses_a_puzzle_even_if_it_is_undone_before_the_solver_has_seen_it():
    state = thought(after(played(fresh(PuzzleOrigin(1, 900)), LOSING[:4]), commands.undo))
    assert state.record.outcome is Outcome.LOST


def test_playing_on_from_an_old_win_gives_it_no_hint_from_a_new_copy_of_its_deal():
    won = played(fresh(), solve(FORK).moves).record
    reviewed = after(fresh(), partial(dealing.review_saved, record=won), commands.undo)
    assert reviewed.record.hints == 1
    practice = after(reviewed, dealing.play_from_here).record
    assert (practice.id, practice.hints) == (won.id, 0)
