"""The fair hint and the fair review, in the window."""

from dataclasses import replace
from datetime import date
from functools import partial

import pytest
from PySide6.QtTest import QTest

from aiar_desktop import DRAW, deal, solve
from aiar_desktop.engine.game import Game
from aiar_desktop.games.one_pile.rules import GOLF, TRI_PEAKS
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.odds import choose
from aiar_desktop.odds.choose import estimator_for as estimator
from aiar_desktop.odds.review import why_better
from aiar_desktop.play import coaching, reviewing, surroundings
from aiar_desktop.play import moves as commands
from aiar_desktop.play.consequences import open_questions
from aiar_desktop.play.questions import WhatOdds
from aiar_desktop.play.state import PlayState
from aiar_desktop.play.transition import Stake, Transition
from aiar_desktop.profile.origin import Daily
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.statistics.trend import Measure
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.play.messages import message_for
from aiar_desktop.ui.play.shown import shown_for
from aiar_desktop.ui.shell.actions import Do
from tests.support.boards import board, card, moves
from tests.support.states import after, played, thought

KEEP_THE_SEVEN = board("7S / TD 9D 8D QC", "6C", "KH 6H 6D", GOLF)
HASTY = moves("7S draw QC draw draw")


def state_of(position, *origin):
    return PlayState(Record(Game((position,)), *origin))


def fair_hint(state):
    asked = after(state, coaching.fair_hint)
    question = WhatOdds(state.position)
    answers = {question: question.answer(None, lambda: None)}
    return message_for(after(replace(asked, answers=answers), Transition)).text


def reviewed(player):
    player.deal(KEEP_THE_SEVEN)
    player.play(HASTY)
    player.do(Do.END_GAME)
    player.keys("r")
    player.wait_for_what_is_shown()
    return player.review


def test_the_fair_hint_gives_its_reason_and_its_odds_and_counts_once(player):
    player.deal(KEEP_THE_SEVEN)
    for _ in range(2):
        player.keys("i")
        player.wait_until(lambda: not player.state.wish)
    assert player.message.startswith("Draw")
    assert all(each in player.message for each in ("Seven of Spades", "34.3", "67%"))
    assert player.scene.table.highlights[DRAW] is Highlight.HINT
    assert player.record.hints == 1


def test_each_hint_has_its_name_only_where_there_are_two(player):
    for position, name in ((deal("golf", 1), "Peeking Hint"), (deal("black-hole", 1), "Hint")):
        player.deal(position)
        assert player.window.do[Do.HINT].iconText() == name
        assert player.window.do[Do.FAIR_HINT].isVisible() is position.rules.hides_cards


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD, Level.RANDOM])
def test_on_a_built_level_it_says_that_the_odds_assume_a_fair_shuffle(level):
    code = DealCode(TRI_PEAKS, level, 1)
    assert ("fair shuffle" in fair_hint(state_of(code.deal(), code))) is (level != Level.RANDOM)


def test_it_says_so_once_a_game():
    code = DealCode(TRI_PEAKS, Level.EASY, 1)
    hinted = thought(after(state_of(code.deal(), code), coaching.fair_hint))
    assert "fair shuffle" in message_for(after(hinted, coaching.fair_hint)).text
    assert "fair shuffle" not in fair_hint(played(hinted, [DRAW]))


def test_the_light_says_when_it_knows_hidden_cards():
    lit = partial(surroundings.change_settings, show_light=True)
    notes = shown_for(thought(after(state_of(KEEP_THE_SEVEN), lit))).status.notes
    assert notes[-1] == "● Can still be won, knowing the face-down cards"


def test_it_says_when_two_moves_are_as_good():
    text = fair_hint(state_of(board("KD 5S / KC 5H", "4C", "9H", GOLF)))
    assert "Just as good: Five of Hearts." in text


def test_it_counts_the_equal_moves_when_there_are_many():
    text = fair_hint(state_of(board("KD 5S / KC 5H / KH 5D / KS 5C", "4C", "", GOLF)))
    assert text.startswith("Play the Five of Spades. 3 other moves are just as good.")


def test_a_card_that_undo_hid_again_is_unseen():
    state = state_of(KEEP_THE_SEVEN)
    undone = after(played(state, [DRAW]), commands.undo)
    assert fair_hint(undone) == fair_hint(state) + " Cards that Undo hid again count as unseen."


def test_a_ranked_game_asks_first():
    state = state_of(KEEP_THE_SEVEN, Daily(date(2026, 12, 29), ranked=True))
    assert coaching.fair_hint(state).confirmation.stake is Stake.UNHINTED_RANK


def test_odds_that_fail_end_the_wait_and_cost_no_hint():
    asked = after(state_of(KEEP_THE_SEVEN), coaching.fair_hint)
    answers = {WhatOdds(KEEP_THE_SEVEN): WhatOdds.unknown}
    state = after(replace(asked, answers=answers), Transition)
    assert (state.wish, state.record.hints) == (None, 0)
    assert message_for(state).text == "The odds could not be worked out."


def test_the_review_splits_the_game_and_leads_to_the_costliest_move(player):
    panel = reviewed(player)
    summary = player.play_screen.shown.summary
    assert summary.verdict == "You scored 32 against an expected 34.3."
    assert summary.figures[1:] == (("−2.3", "Your choices, in points"), ("0.0", "Luck, in points"))
    player.press("Move 1\nYour choice: −2.3")
    assert panel.heading.text() == "Move 1: Seven of Spades"
    assert panel.comment.text().startswith("A mistake. It gave up 2.3 points. Better: “Draw")
    assert [cell.sign.value for cell in panel.timeline.cells] == ["×", "", "✓", "", "", ""]
    lit = player.scene.table.highlights
    assert (lit[card("7S")], lit[DRAW]) == (Highlight.LOSES, Highlight.HINT)
    QTest.mouseClick(panel.chart, player.LEFT, pos=panel.timeline.cell(4).center().toPoint())
    assert player.game.played == 4
    player.press("Next Moment")
    assert player.game.played == 0


def test_a_mistake_that_was_taken_back_is_a_moment_of_the_fair_review():
    mended = played(after(played(state_of(KEEP_THE_SEVEN), HASTY[:1]), commands.undo), [DRAW])
    summary = shown_for(thought(after(mended, reviewing.review_game))).summary
    assert ("Move 1, taken back", "Your choice: −2.3") in [each[1:] for each in summary.moments]


def test_calculation_is_reviewed_in_chances():
    start = deal("calculation", 1)
    ending = Game.from_moves(start, solve(start).moves)
    odds = {at: choose.odds(at) for at in ending.positions[:-1] if len(at.stock) <= 5}
    position, move = next(
        (at, move)
        for at, each in odds.items()
        for move in each.moves
        if each.moves[each.best].clear == 1 and each.moves[move].clear == 0
    )
    state = thought(after(played(state_of(position), [move]), reviewing.review_game))
    assert shown_for(state).summary.verdict == "The chance to clear went from 100% to 0%."
    review = shown_for(after(state, reviewing.next_moment)).review
    assert review.message.text.startswith("A mistake. It cut the chance to clear from 100% to 0%.")
    assert review.account.expected == (1, 0)


def test_the_review_says_why_the_better_move_beats_the_one_made():
    start = state_of(board("8H / 6D / KS", "7C", "5C", GOLF))
    for move in moves("6D draw"):
        state = thought(after(played(start, [move]), reviewing.review_game))
        reason = why_better(start.position, move, choose.odds(start.position))
        assert (
            str(reason.text) in shown_for(after(state, reviewing.next_moment)).review.message.text
        )


def test_hindsight_is_one_click_away_and_shows_the_stock(player):
    panel = reviewed(player)
    player.keys("Home")
    assert not panel.hidden_cards.isVisible()
    player.press("Hindsight")
    player.wait_for_what_is_shown()
    assert panel.comment.text().startswith("With every card known, the table could be cleared")
    assert list(panel.hidden_cards.labels) == list(KEEP_THE_SEVEN.stock)
    assert (panel.hidden_cards.isVisible(), panel.chart.isVisible()) == (True, False)
    player.keys("y")
    assert panel.chart.isVisible()


def test_only_hindsight_turns_up_the_peaks(player):
    player.deal(start := deal("tri-peaks", 1))
    player.play([DRAW])
    player.do(Do.END_GAME)
    player.press("End Game")
    for key, shown in (("r", False), ("y", True), ("Esc", False)):
        player.keys(key)
        assert (start.columns[0][0] in player.scene.table.face_up) is shown


@pytest.mark.parametrize(
    ("position", "said"), [(KEEP_THE_SEVEN, True), (board("7S", "6C", "KH", GOLF), False)]
)
def test_once_a_daily_is_over_it_says_if_the_usual_tip_could_not_clear_it(position, said):
    state = state_of(position, Daily(date(2026, 12, 29), ranked=True))
    stuck = thought(played(state, HASTY if said else [DRAW]))
    assert "only by drawing" not in message_for(stuck).text
    over = thought(after(stuck, commands.end_game))
    assert ("only by drawing while a card fits" in message_for(over).text) is said


def test_no_odds_are_worked_out_until_they_are_first_asked_for(player, monkeypatch):
    """They need NumPy, which holds much memory."""
    asked = []
    monkeypatch.setattr(choose, "_kept", {})
    monkeypatch.setattr(
        choose, "estimator_for", lambda rules: asked.append(rules) or estimator(rules)
    )
    player.deal(KEEP_THE_SEVEN)
    player.think()
    player.play(HASTY)
    player.do(Do.END_GAME)
    player.wait_until(lambda: not player.controller.archive.unappraised())
    assert not asked

    player.do(Do.STATISTICS)
    player.dialog.level.setCurrentText("Imported")
    player.wait_until((chart := player.dialog.overview.charts[Measure.POINTS_LOST]).isVisible)
    assert [round(point.value, 1) for point in chart.points] == [2.3]


def test_once_the_odds_have_been_asked_for_they_are_worked_out_ahead():
    state = state_of(KEEP_THE_SEVEN)
    assert WhatOdds(KEEP_THE_SEVEN) not in open_questions(state).ahead
    settings = after(state, coaching.fair_hint).settings
    assert WhatOdds(KEEP_THE_SEVEN) in open_questions(replace(state, settings=settings)).ahead
