"""What reaches the screen, as against what the scene holds."""

from aiar_desktop.games.one_pile.rules import TRI_PEAKS
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level


def test_a_narrow_status_line_leaves_out_whole_notes(launch):
    player = launch(show_light=True)
    player.deal(DealCode(TRI_PEAKS, Level.HARD, 1))
    player.think()
    status, shown = player.play_screen.status, []
    for width in (2000, status.counts.sizeHint().width() + status.notes.sizeHint().width() // 2):
        status.resize(width, status.height())
        shown.append(status.notes.text())
    assert ["King and Ace" in text for text in shown] == [True, False]
    assert shown[1] in ("", "● Can still be won")
