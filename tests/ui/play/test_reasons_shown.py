"""What the window makes of the coach's reasons, and of a solver that does not know."""

import threading

import pytest

from aiar_desktop.checkpoint import carry_on
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.coach import PileCoach, rules_of_thumb
from aiar_desktop.games.one_pile.solver.chain import ChainSolver
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.settings import Speed
from aiar_desktop.solver.answers import Outlook, Solution
from aiar_desktop.solver.coach import BAD_LUCK, Explanation, Remark, RuleOfThumb
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.shell.actions import Do
from tests.support.boards import board, card, moves

FORK = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")
LOSING = moves("5H 6S 7H 8D 9C")
"""The fourth move is fatal."""
TWO_STEPS = Explanation(
    "test",
    (Remark(Phrase("First."), moves("7C")), Remark(Phrase("Second."), moves("6D"), moves("9C"))),
)


@pytest.fixture
def player(launch):
    return launch(speed=Speed.OFF, newcomer=False, told=" ".join(RULES))


def page(player):
    return player.play_screen.shown.message.page


def supposed(player):
    banner = player.play_screen.status.supposition
    return banner.text() if banner.isVisible() else ""


def rewound(player):
    player.deal(FORK)
    player.play(LOSING)
    player.do(Do.REWIND)
    player.think()


def test_a_reason_is_paged_from_its_first_step_and_each_has_its_own_table(player, monkeypatch):
    monkeypatch.setattr(PileCoach, "plain_reason", lambda *_: TWO_STEPS)
    rewound(player)
    assert (
        player.message == "The game could still be won here, but not after the Eight of Diamonds."
    )
    assert (page(player), player.scene.highlights) == ("1 of 3", {card("8D"): Highlight.LOSES})
    player.press("→")
    assert (player.message, player.scene.highlights) == ("First.", {card("7C"): Highlight.REASON})
    assert (supposed(player), player.scene.table.position) == ("After 8♦", FORK.replay(LOSING[:4]))
    player.keys("o")
    assert (page(player), player.message) == ("3 of 3", "Second.")
    assert supposed(player) == "After 8♦, just supposing 9♣"
    assert player.scene.table.position == FORK.replay(LOSING)
    player.press("←")
    player.click("9C")  # which is only supposed to be free
    assert (page(player), supposed(player), player.game.moves) == ("1 of 3", "", LOSING[:3])
    player.press("→")
    player.press("Review")
    player.think()
    player.keys("x")
    player.think()
    assert player.play_screen.shown.review.message.page == "1 of 3"


def test_no_step_of_a_puzzles_reason_contradicts_the_table(player):
    player.navigator.open_puzzle(863)
    player.click("9D")
    player.think()
    real = player.position
    for step in PileCoach().plain_reason(real).steps:
        assert str(step.text) in player.message
        assert player.scene.table.position == real.replay(step.supposed)
        assert supposed(player).startswith("Just supposing") is bool(step.supposed)
        player.keys("PgDown")
    assert supposed(player)
    player.press("Try Again")
    assert (supposed(player), player.scene.table.position) == ("", player.game.start)


def test_without_a_proof_a_rule_of_thumb_is_shown_as_such(player, monkeypatch):
    advice = Remark(Phrase("Rule of thumb: dig."), moves("7C"))
    rule = RuleOfThumb("dig", card("6D"), advice, Remark(Phrase("Short."), run=LOSING[3:]))
    monkeypatch.setattr(PileCoach, "plain_reason", lambda *_: None)
    monkeypatch.setattr(PileCoach, "rule_of_thumb", lambda *_: rule)
    rewound(player)
    player.press("→")
    assert (player.message, supposed(player)) == ("Rule of thumb: dig.", "")
    assert player.scene.highlights == {
        card("8D"): Highlight.LOSES,
        card("6D"): Highlight.HINT,
        card("7C"): Highlight.REASON,
    }
    player.press("→")
    table = player.scene.table
    assert (table.highlights, table.steps) == ({card("8D"): Highlight.LOSES}, LOSING[3:])


def test_bad_luck_shows_the_card_that_kept_the_win_as_part_of_the_counted_rewind(
    player, monkeypatch
):
    monkeypatch.setattr(PileCoach, "plain_reason", lambda *_: None)
    monkeypatch.setattr(rules_of_thumb, "preferring", lambda *_: None)
    rewound(player)
    player.press("→")
    assert player.message == f"{BAD_LUCK} The Six of Diamonds would have kept the win."
    assert player.scene.highlights == {card("8D"): Highlight.LOSES, card("6D"): Highlight.HINT}
    assert player.state.record.hints == 1


def test_without_either_it_is_bad_luck_and_a_key_leads_to_where_it_shows(player, monkeypatch):
    proof = Explanation("test", TWO_STEPS.steps[:1])
    monkeypatch.setattr(PileCoach, "plain_reason", lambda _, at, __: at.is_dead_end and proof)
    monkeypatch.setattr(PileCoach, "rule_of_thumb", lambda *_: None)
    rewound(player)
    assert player.message.endswith(str(BAD_LUCK))
    assert player.scene.highlights == {card("8D"): Highlight.LOSES}
    player.keys("s")
    player.think()
    assert player.game.moves == LOSING
    assert player.review.comment.text() == "Here the loss can be seen. First."
    player.keys("Esc")
    assert player.game.moves == LOSING[:3]


@pytest.mark.parametrize("kind", ["run", "supposed"])
def test_a_hint_numbers_the_moves_that_it_speaks_of(player, monkeypatch, kind):
    line = moves("6D 7C" if kind == "run" else "8D")
    monkeypatch.setattr(PileCoach, "why_good", lambda *_: (Remark(Phrase("So."), **{kind: line}),))
    rewound(player)
    player.hint()
    assert (player.scene.table.steps, player.scene.table.position) == (line, player.position)


def test_a_hint_lights_exactly_the_cards_that_it_names(player, monkeypatch):
    monkeypatch.setattr(PileCoach, "why_good", lambda *_: TWO_STEPS.steps[:1])
    rewound(player)
    player.hint()
    player.think()
    assert player.message == "Play the Six of Diamonds. First."
    assert player.scene.highlights == {card("6D"): Highlight.HINT, card("7C"): Highlight.REASON}


class Doubter:
    """A solver that knows of no loss until it has thought on, which takes until `may_finish`."""

    def __init__(self, monkeypatch):
        self.may_finish, self.learns, self._learnt = threading.Event(), True, False
        real = ChainSolver.solve

        def solve(solver, position, checkpoint=carry_on):
            found = real(solver, position, checkpoint)
            return found if found.wins or self._learnt else Solution(Outlook.NOT_KNOWN, ())

        def think_on(solver, position, checkpoint):
            while not self.may_finish.wait(0.002):
                checkpoint()
            self._learnt = self.learns
            return solve(solver, position)

        monkeypatch.setattr(ChainSolver, "solve", solve)
        monkeypatch.setattr(ChainSolver, "outlook", lambda *given: solve(*given).outlook)
        monkeypatch.setattr(ChainSolver, "think_on", think_on)


@pytest.fixture
def doubter(player, monkeypatch):
    player.think()
    doubter = Doubter(monkeypatch)
    player.deal(FORK)
    player.play(LOSING[:4])
    return doubter


def test_a_hint_thinks_on_until_it_is_cancelled_and_then_again_until_it_knows(player, doubter):
    player.keys("h")
    player.wait_until(lambda: "thinking on" in player.message)
    player.press("Cancel")
    assert ("cannot prove" in player.message, player.record.hints) == (True, 0)
    doubter.may_finish.set()
    player.keys("h")
    player.wait_until(lambda: "can no longer be won" in player.message)


def test_show_solution_records_no_loss_while_none_is_known(player, doubter):
    player.do(Do.SHOW_SOLUTION)
    player.press("Show Solution")
    player.wait_until(lambda: "thinking on" in player.message)
    player.press("Cancel")
    assert ("cannot prove" in player.message, player.record.outcome) == (True, Outcome.PLAYING)


def test_a_review_thinks_on_while_it_is_read(player, doubter):
    player.keys("r")
    player.press("Use Help")
    player.wait_until(lambda: "Cancel" in player.buttons)
    assert player.play_screen.shown.summary.verdict == "No win is known after move 4."
    doubter.may_finish.set()
    player.wait_until(lambda: "lost at move 4" in player.play_screen.shown.summary.verdict)
    player.think()
    assert player.review.timeline.cells[3].sign.value == "×"


def test_a_solver_that_gives_up_is_said_to_and_no_game_is_called_lost(player, doubter):
    doubter.learns = False
    doubter.may_finish.set()
    player.controller.change_settings(show_light=True)
    assert player.hint() is None
    assert "cannot prove" in player.message
    assert "No win is known" in player.play_screen.status.notes.text()
    player.press("Rewind")
    player.press("Use Help")
    player.wait_until(lambda: "the coach finds no win" in player.message)
    assert player.game.moves == LOSING[:3]
    player.press("Review")
    player.think()
    assert player.play_screen.shown.summary.verdict == "No win is known after move 4."
    assert not any(cell.sign.value == "×" for cell in player.review.timeline.cells)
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
