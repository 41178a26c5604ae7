from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from aiar_desktop.profile.origin import Daily
from tests.support.records import record


def test_tab_reaches_each_badge_in_turn_and_then_the_trophies(player):
    games = [record(origin=Daily(date(2020, 3, day), True)) for day in range(1, 13)]
    player.controller.archive.save(player.record, put_away=games)
    player.keys("Ctrl+I")
    dialog, heard = player.dialog, []
    dialog.tabs.setCurrentWidget(page := dialog.achievements)
    player.wait_until(page.trophies.isVisible)
    dialog.tabs.tabBar().setFocus()
    for _ in range(len(page.badges) + 1):
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
        heard.append(dialog.focusWidget().accessibleName())
    assert heard[1].startswith("Ten wins. Win 10 games. Earned ")
    assert heard[2] == "A hundred wins. Win 100 games. 12 of 100"
    assert heard[-1] == "Trophies"
    month = page.trophies.months.item(0)
    assert (month.text(), month.toolTip()) == ("March 2020", "A bronze trophy")
