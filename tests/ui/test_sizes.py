from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QHeaderView,
    QLabel,
    QTabWidget,
)

from aiar_desktop import deal, solve
from aiar_desktop.games import RULES
from aiar_desktop.profile.settings import Language, Speed
from aiar_desktop.ui.art.card_art import CARD
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.shell.window import SMALLEST
from tests.support.records import record

CAPITAL_HEIGHT = 26
"""Of the rank in a card's corner, its stroke included, in the card's units."""


def test_the_windows_size_is_remembered_and_a_lost_screen_does_not_hide_it(launch):
    player = launch()
    player.window.resize(SMALLEST[0], 610)
    player.window.move(5000, 3000)
    window = launch().window
    assert window.height() == 610
    assert QApplication.primaryScreen().geometry().contains(window.geometry().center())


def test_a_covered_rank_is_large_in_a_laptops_window(player):
    player.window.resize(1366, 700)
    QApplication.processEvents()
    for rules in RULES.values():
        player.navigator.switch_game(rules)
        assert player.scene.layout.card.width() * CAPITAL_HEIGHT / CARD.width() >= 16


def assert_no_words_are_clipped(dialog):
    for each in (*dialog.findChildren(QLabel), *dialog.findChildren(QAbstractButton)):
        if each.isVisible() and each.text():
            assert each.width() >= each.minimumSizeHint().width(), each.text()
            assert each.height() >= each.heightForWidth(each.width()), each.text()
    for header in dialog.findChildren(QHeaderView):
        for at in range(header.count()) if header.isVisible() else ():
            title = header.model().headerData(at, header.orientation())
            assert header.sectionSize(at) >= header.sectionSizeHint(at), title


def test_a_large_system_font_makes_things_grow_and_clips_no_words(launch, qapp):
    def sizes(player):
        screen = player.play_screen
        thickness = min(screen.tracker_slot.size().toTuple())  # it lies flat in a narrow window
        return [screen.status.counts.height(), thickness, screen.panel.height()]

    usual, font = sizes(launch()), qapp.font()
    qapp.setFont(QFont(font.family(), 18))
    qapp.setStyleSheet("")
    try:
        player = launch()
        player.controller.archive.save(player.record, put_away=[record(), record(False)])
        assert all(now > 1.4 * before for now, before in zip(sizes(player), usual, strict=True))
        for action in (
            Do.NEW_GAME,
            Do.DAILY,
            Do.CHOOSE_PUZZLES,
            Do.STATISTICS,
            Do.PREFERENCES,
            Do.HOW_TO_PLAY,
        ):
            player.do(action)
            tabs = player.dialog.findChild(QTabWidget)
            for page in range(tabs.count()) if tabs else [0]:
                if tabs:
                    tabs.setCurrentIndex(page)
                QApplication.processEvents()
                assert_no_words_are_clipped(player.dialog)
            player.dialog.reject()
    finally:
        qapp.setFont(font)
        qapp.setStyleSheet("")


def test_the_tables_text_grows_with_the_window(player):
    counter = player.play_screen.status.counts
    usual = counter.fontMetrics().height()
    player.window.resize(2900, 1750)
    player.wait_until(lambda: counter.fontMetrics().height() > 1.8 * usual)


def test_the_card_of_a_win_fits_its_buttons_after_that_of_a_pause(launch):
    player = launch(language=Language.GERMAN, speed=Speed.OFF, finish_forced=False)
    player.window.resize(1366, 700)
    player.play(solve(player.position).moves[:1])
    player.do(Do.PAUSE)
    QApplication.processEvents()
    player.navigator.deal(deal("all-in-a-row", 8, level="easy"), agreed=True)
    for move in solve(player.position).moves:
        player.play_screen.played.emit(move)
    card = player.play_screen.result_card
    size_at_once = card.size()
    QApplication.processEvents()
    assert size_at_once == card.sizeHint()
    assert_no_words_are_clipped(card)


def test_in_half_a_small_screen_each_dialog_fits_and_nothing_scrolls_sideways(player):
    player.window.resize(683, 700)
    dialogs = (Do.NEW_GAME, Do.DAILY, Do.CHOOSE_PUZZLES, Do.STATISTICS, Do.PREFERENCES)
    for action in (*dialogs, Do.HOW_TO_PLAY, Do.ABOUT):
        player.do(action)
        QApplication.processEvents()
        assert player.dialog.width() <= 683, action
        areas = filter(
            QAbstractScrollArea.isVisible, player.dialog.findChildren(QAbstractScrollArea)
        )
        assert not [each for each in areas if each.horizontalScrollBar().isVisible()], action
        player.dialog.reject()
