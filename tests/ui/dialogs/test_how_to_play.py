from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from aiar_desktop.games import RULES


def test_every_page_of_how_to_play_opens_and_the_keys_are_listed(player):
    player.keys("F1")
    dialog, texts = player.dialog, {}
    assert dialog.titles.currentItem().text() == "All in a Row"
    for _ in range(dialog.titles.count()):
        texts[dialog.titles.currentItem().text()] = dialog.page.toPlainText()
        QTest.keyClick(dialog.titles, Qt.Key.Key_Down)
    assert len(texts) == dialog.titles.count() - 2  # the two headings are passed over
    assert min(map(len, texts.values())) > 200
    for rules in RULES.values():
        assert ("know the cards that lie face down" in texts[rules.title]) == rules.hides_cards
    assert all(key in texts["Controls"] for key in ("Ctrl+Z", "F5", "Ctrl+Q", "Esc"))
