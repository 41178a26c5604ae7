from aiar_desktop.daily.days import today
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.profile.settings import Speed
from aiar_desktop.profile.statistics.dailies import Medal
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
    assert next(iter(card.rewards.shown)) is Medal.GOLD
    assert len(card.rewards.shown) < len(rewards)
    shown = " ".join([*card.rewards.shown.values(), card.highlights.text()])
    assert all(str(each.title) in shown for each in rewards[1:])
