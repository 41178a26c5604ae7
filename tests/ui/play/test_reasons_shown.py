"""What the window makes of the coach's reasons, and of a solver that does not know."""

import pytest

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.coach import PileCoach
from aiar_desktop.games.one_pile.solver.chain import ChainSolver
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.settings import Speed
from aiar_desktop.solver.answers import Outlook, Solution
from aiar_desktop.solver.coach import Explanation, Remark
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.shell.actions import Do
from tests.support.boards import board, card, moves

FORK = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")
LOSING = moves("5H 6S 7H 8D 9C")
"""The fourth move is fatal."""
TWO_STEPS = Explanation(
    "test", (Remark(Phrase("First."), moves("7C")), Remark(Phrase("Second."), moves("6D")))
)


@pytest.fixture
def player(launch):
    return launch(speed=Speed.OFF, newcomer=False, told=" ".join(RULES))


def rewound(player):
    player.deal(FORK)
    player.play(LOSING)
    player.do(Do.REWIND)
    player.think()


def test_a_reason_is_read_step_by_step_and_each_step_lights_its_own_cards(player, monkeypatch):
    monkeypatch.setattr(PileCoach, "plain_reason", lambda *_: TWO_STEPS)
    rewound(player)
    assert player.message.endswith("threw it away. After that move: First.\xa0(1/2)")
    assert player.scene.highlights == {card("8D"): Highlight.LOSES, card("7C"): Highlight.REASON}
    player.press("Go On")
    assert player.message.endswith("Second.\xa0(2/2)")
    assert player.scene.highlights == {card("8D"): Highlight.LOSES, card("6D"): Highlight.REASON}
    player.press("From the Start")
    player.press("Review")
    player.think()
    player.keys("Right")
    assert player.review.comment.text() == "Here the loss can be seen. First.\xa0(1/2)"


def test_a_loss_that_only_a_search_proves_leads_on_to_where_it_shows(player, monkeypatch):
    monkeypatch.setattr(
        PileCoach, "plain_reason", lambda _, at, __: TWO_STEPS if at.is_dead_end else None
    )
    rewound(player)
    assert "could hardly be seen" in player.message
    assert player.scene.highlights == {card("8D"): Highlight.LOSES}
    player.press("Where It Shows")
    player.think()
    assert player.game.moves == LOSING
    assert player.review.comment.text().endswith("First.\xa0(1/2)")
    player.keys("Esc")
    assert player.game.moves == LOSING[:3]


def test_a_hint_lights_exactly_the_cards_that_it_names(player, monkeypatch):
    monkeypatch.setattr(PileCoach, "why_good", lambda *_: TWO_STEPS.steps[:1])
    rewound(player)
    player.hint()
    player.think()
    assert player.message == "Play the Six of Diamonds. First."
    assert player.scene.highlights == {card("6D"): Highlight.HINT, card("7C"): Highlight.REASON}


def test_a_solver_that_gives_up_is_said_to_and_no_game_is_called_lost(player, monkeypatch):
    real = ChainSolver.outlook
    monkeypatch.setattr(ChainSolver, "outlook", lambda *given: Outlook(real(*given).value or None))
    monkeypatch.setattr(ChainSolver, "solve", lambda *_: Solution(Outlook.NOT_KNOWN, ()))
    player.controller.change_settings(show_light=True)
    player.deal(FORK)
    player.play(LOSING[:4])
    assert player.hint() is None
    assert "cannot prove" in player.message
    assert "No win is known" in player.play_screen.status.notes.text()
    player.press("Rewind")
    player.think()
    assert player.game.moves == LOSING[:3]
    assert "After the Eight of Diamonds the coach finds no win" in player.message
    player.press("Review")
    player.think()
    assert player.review.verdict.text() == "No win is known after move 4."
    assert Highlight.HINT in player.scene.highlights.values()
    assert not any(cell.sign == "×" for cell in player.review.timeline.cells)
    assert player.record.outcome is Outcome.PLAYING


def test_an_error_in_the_solver_is_reported_and_ends_the_wait_for_a_hint(
    player, monkeypatch, qtbot
):
    player.think()
    player.deal(FORK)
    with qtbot.captureExceptions() as errors, monkeypatch.context() as patch:
        patch.setattr(ChainSolver, "solve", lambda *_: 1 / 0)
        assert player.hint() is None
        player.think()
    assert {kind for kind, *_ in errors} == {ZeroDivisionError}
    assert "found no win" in player.message
    player.play(LOSING[:2])
    assert player.hint() == card("7H")
