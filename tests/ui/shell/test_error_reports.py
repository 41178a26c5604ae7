import pytest
from PySide6.QtCore import QTimer

from aiar_desktop.ui.shell.error_reports import ErrorReports


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_shown_and_the_game_survives(player, folders):
    player.keys("1")
    with ErrorReports(folders.logs):
        for _ in range(3):
            QTimer.singleShot(0, lambda: 1 / 0)
        player.wait_until(lambda: player.dialog)
    assert "ZeroDivisionError" in player.dialog.text()
    assert "ZeroDivisionError" in (folders.logs / "all-in-a-row.log").read_text()
    player.press("OK")
    assert player.dialog is None
    player.win()
