from aiar_desktop import solve
from aiar_desktop.daily.days import today
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.settings import Speed
from aiar_desktop.profile.statistics.dailies import Medal
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.shell.window import SMALLEST


def test_a_win_with_many_rewards_fits_the_smallest_window_and_names_them_all(launch):
    player = launch(speed=Speed.OFF)
    player.window.resize(*SMALLEST)
    player.navigator.open_daily(GOLF, today())
    player.wait_until(lambda: player.record.ranked)
    player.think()
    player.win()
    card, rewards = player.play_screen.result_card, player.state.report.rewards
    assert player.play_screen.rect().contains(card.geometry())
    assert card.y() > player.play_screen.status.geometry().bottom()
    assert next(iter(card.rewards.shown)) is Medal.GOLD
    assert len(card.rewards.shown) < len(rewards)
    shown = " ".join([*card.rewards.shown.values(), card.highlights.text()])
    assert all(str(each.title) in shown for each in rewards[1:])


def win(player):
    for move in solve(player.position).moves:
        player.play_screen.played.emit(move)
    return player.play_screen.result_card


def test_each_win_climbs_a_step_and_the_top_one_invites_the_next_level(launch):
    player, cards = launch(speed=Speed.OFF), []
    for _ in range(4):
        player.do(Do.NEXT)
        card = win(player)
        cards.append((card.ladder.step, "Try Medium" in player.buttons))
    assert cards == [(2, False), (3, False), (4, False), (5, True)]
    assert "3 stars. Up to step 5 of 5 on Easy." in card.speech
    assert "4 wins in a row" in card.speech
    assert player.play_screen.shown.on_enter is Do.NEXT
    player.press("Try Medium")
    assert player.record.code.level is Level.MEDIUM


def test_an_undo_costs_a_star_and_a_hint_another_and_the_step(launch):
    player = launch(speed=Speed.OFF)
    player.click(player.position.legal_moves[0])
    player.do(Do.UNDO)
    assert "2 stars. Up to step 2 " in win(player).speech
    player.do(Do.NEXT)
    player.hint()
    assert "1 star. Step 2 " in win(player).speech
