from aiar_desktop.games.one_pile.rules import TRI_PEAKS
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level


def test_a_narrow_status_line_leaves_out_whole_notes(launch):
    player = launch(show_light=True)
    player.deal(DealCode(TRI_PEAKS, Level.HARD, 1))
    player.think()
    rule, light = player.play_screen.shown.status.notes
    shown = set()
    for width in range(700, 1900, 150):
        player.window.resize(width, 700)
        player.wait_until(lambda width=width: player.play_screen.width() == width)
        shown.add(" ".join(player.play_screen.status.notes.text().split()))
    assert shown == {"", light, f"{rule} {light}"}
