"""The review in the window: its summary, its moments and its side lines."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from aiar_desktop import DRAW, deal, solve
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.play import moments, reviewing
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.settings import Speed
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.play.shown import shown_for
from aiar_desktop.ui.shell.actions import Do
from tests.support.boards import board, card, moves

FORK = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")
LOSING = moves("5H 6S 7H 8D 9C")
"""The fourth move is fatal."""
ENDING = 12
"""Moves before a win."""


@pytest.fixture
def player(launch):
    return launch(speed=Speed.OFF, newcomer=False, told=" ".join(RULES))


@pytest.fixture
def lost(player):
    player.deal(FORK)
    player.play(LOSING)
    return player


def reviewed(player):
    player.keys("r")
    if player.dialog:
        player.press("Use Help")
    player.think()
    return player.play_screen.shown.summary


def test_a_review_opens_on_a_summary_that_leads_to_the_fatal_move(lost):
    lost.do(Do.END_GAME)
    summary = reviewed(lost)
    assert summary.verdict == "The game was lost at move 4."
    assert summary.figures == (("0%", "Accuracy: right in 0 of 1 choice"),)
    assert "Move 4: The losing move." in " ".join(lost.heard)
    lost.press("Move 4\nThe losing move")
    lost.think()
    assert lost.review.heading.text() == "Move 4: Eight of Diamonds"
    assert lost.scene.highlights == {card("8D"): Highlight.LOSES, card("6D"): Highlight.HINT}
    lost.keys("Left")
    assert lost.review.comment.text() == "There was no other move."
    strip = lost.review.timeline
    QTest.mouseClick(strip, lost.LEFT, pos=strip.cell(0).center().toPoint())
    assert lost.scene.table.position == FORK
    lost.click("5H")
    lost.assert_table_is_right()
    lost.keys("Esc")
    assert (lost.game.moves, lost.record.hints) == (LOSING, 0)
    lost.assert_table_is_right()


def test_until_every_choice_is_judged_the_accuracy_goes_by_the_steps_that_are(lost):
    lost.do(Do.END_GAME)
    reviewed(lost)
    question = moments.choices_question(lost.state.review)
    answers = {key: each for key, each in lost.state.answers.items() if key != question}
    summary = shown_for(replace(lost.state, answers=answers)).summary
    assert summary.figures == (("0%", "Accuracy so far. Still thinking…"),)


def test_a_hinted_win_is_not_praised_for_what_the_hints_found(player):
    player.deal(FORK)
    player.hint()
    player.win()
    summary = reviewed(player)
    assert summary.praise.startswith("Played with 1 hint.")
    assert summary.moments == ()


def test_the_summary_of_a_win_praises_it_and_keeps_the_mistake_that_was_taken_back(lost):
    lost.keys("Ctrl+Z", "Ctrl+Z")
    lost.win()
    summary = reviewed(lost)
    assert (summary.verdict, summary.figures[0].value) == ("You cleared the table!", "50%")
    assert summary.praise.startswith("You found the only winning move")
    assert lost.buttons.count("Move 4\nWell found") == 1
    lost.press("Move 4, taken back\nThe losing move")
    lost.think()
    assert lost.review.heading.text() == "Move 4, which you took back: Eight of Diamonds"
    assert lost.scene.highlights[card("8D")] is Highlight.LOSES


@pytest.mark.parametrize("name", RULES)
def test_enter_leads_through_a_review_and_at_most_four_controls_are_in_view(player, name):
    start = deal(name, 1, level="easy")
    player.deal(start.replay(solve(start).moves[:-ENDING]))
    for _ in range(ENDING):
        for move in player.position.legal_moves[-1:]:
            player.play_screen.played.emit(move)
    player.run(reviewing.begin, record=player.record)
    player.think()
    summary = player.play_screen.shown.summary
    steps = [each.cell.played for each in summary.moments]
    assert steps == sorted(steps)[:3]
    for _ in range(40):
        assert len(player.buttons) <= 4
        player.do(player.play_screen.shown.on_enter)
        player.think()
        if player.play_screen.shown.summary:
            break
    assert player.play_screen.shown.summary == summary
    strip = player.review.timeline
    assert strip.cell(len(strip.cells) - 1).right() <= strip.width()


def test_the_player_can_take_over_from_a_review_which_then_counts_as_a_hint(lost):
    reviewed(lost)
    lost.keys("x")
    lost.do(Do.PLAY_FROM_HERE)
    assert lost.review is None
    lost.win()
    assert (lost.record.outcome, lost.record.hints) == (Outcome.WON, 1)


def test_a_golf_review_with_hindsight_owns_up_to_knowing_the_stock(player):
    player.deal(board("5H", "4S", "6D 9D", GOLF))
    player.play([DRAW, card("5H")])
    reviewed(player)
    player.keys("y")
    player.think()
    assert "knows the cards that lay face down" in player.review.comment.text()
    player.keys("Home")
    assert "would have scored 1 more point" in player.review.comment.text()
    assert player.scene.highlights[card("5H")] is Highlight.HINT


def test_a_card_is_tried_in_a_review_judged_and_left_with_one_action(lost):
    reviewed(lost)
    lost.keys("x")
    lost.play(moves("6D 7C"))
    lost.think()
    assert lost.review.heading.text() == "These moves can still win."
    assert [cell.sign.value for cell in lost.review.timeline.cells if cell.aside] == ["★", "", ""]
    lost.assert_table_is_right()
    lost.press("Back to Your Moves")
    assert (lost.game.moves, lost.record.game.moves) == (LOSING[:3], LOSING)
    lost.assert_table_is_right()


def test_show_solution_is_the_reviews_way_to_win_and_costs_the_game(lost):
    reviewed(lost)
    lost.keys("v")
    lost.press("Show Solution")
    lost.think()
    assert lost.review.comment.text().startswith("Play the Six of Diamonds. It is the only move")
    lost.press("Step")
    assert (lost.game.moves[-1], lost.record.outcome) == (card("6D"), Outcome.LOST)
    lost.keys("End")
    assert lost.position.is_won


def test_more_has_how_far_the_fatal_move_gets(lost):
    reviewed(lost)
    lost.keys("x")
    lost.review.more.aboutToShow.emit()
    [furthest] = [
        each for each in lost.review.more.actions() if each.text() == "Best Play After the Mistake"
    ]
    furthest.trigger()
    lost.press("Show Solution")
    lost.think()
    assert lost.review.heading.text() == "The best play from there ends with 2 cards left."
    lost.keys("End")
    assert lost.scene.highlights == dict.fromkeys(moves("7C 6D"), Highlight.REASON)
