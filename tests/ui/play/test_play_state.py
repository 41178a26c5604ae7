"""The path from a command to the screen, and what holds after any commands in any order."""

from dataclasses import replace
from functools import cache

import pytest

from aiar_desktop import deal, solve
from aiar_desktop.daily.days import today
from aiar_desktop.engine.cards import DRAW
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.model import controller, navigator
from aiar_desktop.model.challenger import Challenge
from aiar_desktop.play import consequences, dealing, reviewing, surroundings
from aiar_desktop.play.modes import Playback, Playing
from aiar_desktop.play.state import Interruption
from aiar_desktop.profile.replaying import friends_record
from aiar_desktop.profile.settings import Speed
from aiar_desktop.replays.replay import Replay
from aiar_desktop.ui.shell import window
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.shell.commands import COMMANDS
from tests.support.boards import board, careless_game
from tests.support.records import entries

STEPS = 350


def test_one_command_gives_one_state_one_save_one_signal_and_one_refresh(player, monkeypatch):
    player.deal(board("7H 6S / 8D", "5S"))
    player.think()
    steps, archive = [], player.controller.archive

    def noted(name, real):
        return lambda *given: (steps.append(name), real(*given))[1]

    monkeypatch.setattr(consequences, "apply", noted("state", consequences.apply))
    monkeypatch.setattr(archive.games_file, "write", noted("save", archive.games_file.write))
    monkeypatch.setattr(window, "shown_for", noted("refresh", window.shown_for))
    player.controller.changed.connect(lambda _: steps.append("signal"))
    for command in (
        lambda: player.click("6S"),
        lambda: player.do(Do.UNDO),
        lambda: player.do(Do.PAUSE),
    ):
        steps.clear()
        command()
        assert steps == ["state", "save", "refresh", "signal"]


@cache
def endgame(rules, number):
    """Short, so that wins and dead ends come up often."""
    start = deal(rules.name, number, level="hard")
    return start.replay(solve(start).moves[:-12])


class Monkey:
    """Does anything that a player can."""

    def __init__(self, player, dice):
        self.player, self.dice = player, dice
        self.actions = [*COMMANDS, Do.NEXT, Do.PUZZLES, Do.LESSON, Do.BACK_TO_GAME]
        self.actions.remove(Do.SAVE_AS)
        self.choices = [
            *[self.move] * 9,
            *[self.act] * 12,
            *[self.answer_a_question] * 4,
            *(self.wait, self.escape, self.step_in_a_review, self.review_a_saved_game),
            *(self.watch_a_saved_game, self.watch_a_friend),
            *(self.change_game, self.change_a_setting, self.look_away),
        ]

    def step(self):
        if dialog := self.player.dialog:
            dialog.buttons()[0 if self.dice.below(4) else -1].click()
        else:
            self.dice.choice(self.choices)()

    def move(self):
        position = self.player.position
        wanted = position.legal_moves if self.dice.below(8) else (*position.cards, DRAW)
        if wanted:
            self.player.play_screen.played.emit(self.dice.choice(wanted))

    def act(self):
        possible = [name for name in self.actions if self.player.window.do[name].isEnabled()]
        self.player.do(self.dice.choice(possible))

    def answer_a_question(self):
        if self.player.position.cards_left <= 30:
            self.player.wait_for_what_is_shown()
            before = self.player.play_screen.shown
            self.player.think()
            after = self.player.play_screen.shown
            assert (after.message, after.status, after.enabled, after.table) == (
                (before.message, before.status, before.enabled, before.table)
            )

    def wait(self):
        if later := consequences.later(self.player.state):
            self.player.run(later.command)

    def escape(self):
        self.player.run(surroundings.escape)

    def step_in_a_review(self):
        self.player.run(reviewing.go_to, played=self.dice.below(6))

    def review_a_saved_game(self):
        if games := entries(archive := self.player.controller.archive):
            self.player.run(
                dealing.review_saved, record=archive.find(self.dice.choice(games)["id"])
            )

    def watch_a_saved_game(self):
        if games := entries(archive := self.player.controller.archive):
            self.player.navigator.watch(archive.find(self.dice.choice(games)["id"]))

    def watch_a_friend(self):
        player, record = self.player, self.player.record
        if record.is_exercise:
            return
        source = self.dice.choice([record.day, None])
        friend = friends_record(Replay(careless_game(record.game.start, most=5), source))
        challenger = player.desktop.session.challenger
        challenger.watch(Challenge(friend, challenger._own_game(friend)))

    def change_game(self):
        rules, way = self.dice.choice(list(RULES.values())), self.dice.below(4)
        if way == 0:
            self.player.navigator.switch_game(rules)
        elif way == 1:
            self.player.navigator.deal(endgame(rules, 1 + self.dice.below(2)))
        else:
            self.player.navigator.open_daily(rules, today())
            self.player.wait_until(lambda: self.player.record.slot == f"{rules.name} {today()}")

    def change_a_setting(self):
        name = self.dice.choice(["show_light", "show_fits", "finish_forced"])
        self.player.controller.change_settings(**{name: bool(self.dice.below(2))})

    def look_away(self):
        self.player.controller.interrupt(Interruption.OUT_OF_SIGHT, not self.dice.below(3))


def check(player):
    state, record = player.state, player.record
    player.assert_table_is_right()
    assert (player.review is not None) == (state.review is not None)
    if not record.lesson:
        assert player.controller.archive.in_slot(record.slot).timed(0) == replace(
            record, seconds=record.seconds * record.finished
        )
    if state.review and not state.review.record.finished:
        assert player.controller.archive.find(state.review.record.id).hints
    if state.watched and state.watched.challenge and state.game.start == record.game.start:
        assert record.finished or record.hints
    if state.shown_record.needs_consent and not state.watched:
        assert isinstance(state.mode, Playing)
        assert (state.advice and state.advice.move, state.light) == (None, None)
        assert all(mark.name == "FITS" for mark in player.scene.table.highlights.values())


@pytest.mark.parametrize("seed", range(4))
def test_any_commands_in_any_order_keep_the_scene_the_save_and_the_ranking_right(
    launch, monkeypatch, seed
):
    monkeypatch.setattr(navigator, "daily_deal", lambda rules, day, _: endgame(rules, 3))
    monkeypatch.setattr(
        "random.Random.seed", lambda self, _=None: super(type(self), self).seed(seed)
    )
    # Only the monkey lets time pass, so that a slow machine takes the same path.
    monkeypatch.setattr(controller, "WAIT_MS", dict.fromkeys(controller.WAIT_MS, 10**8))
    player, met = launch(speed=Speed.OFF), set()
    monkey = Monkey(player, Dice("monkey", seed))
    wanted = {Playback, reviewing.Reviewing, "paused", "ranked"}
    for step in range(4 * STEPS):
        if step >= STEPS and met >= wanted:
            break
        monkey.step()
        check(player)
        state = player.state
        met |= {type(state.mode), state.record.rules.name, state.paused and "paused"}
        met.add(state.record.needs_consent and "ranked")
    assert met >= wanted
    assert len(met & {*RULES}) >= 3


def test_thinking_ahead_comes_with_the_next_command_and_not_as_a_refresh_for_each_answer(player):
    refreshes = []
    player.deal(start := board("7H 6S / 8D / 4C / 9S"))
    player.controller.changed.connect(refreshes.append)
    player.wait_until(lambda: len(player.controller._thinker.answers) > len(start.legal_moves))
    assert refreshes == []
    player.click("6S")
    assert len(refreshes) == 1
    assert player.state.solution is not None
