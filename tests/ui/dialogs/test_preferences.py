import json

from PySide6.QtWidgets import QCheckBox, QComboBox, QScrollArea

from aiar_desktop.ui.art import theme


def test_preferences_apply_at_once_and_are_saved(player, folders):
    player.keys("Ctrl+,")
    before = player.play_screen.grab().toImage()
    player.dialog.findChild(QCheckBox, "four_colours").click()
    assert player.play_screen.grab().toImage() != before
    player.dialog.findChild(QCheckBox, "show_clock").click()
    assert not player.play_screen.status.clock.isVisible()
    player.dialog.findChild(QComboBox, "scheme").setCurrentText("Dark")
    player.wait_until(lambda: theme.current() is theme.DARK)
    assert json.loads(folders.settings.read_text())["scheme"] == "dark"


def test_the_second_deck_is_chosen_from_its_preview(player):
    before = player.scene._deck.face(player.position.free_cards[0]).toImage()
    player.keys("Ctrl+,")
    player.press("Traditional")
    assert player.scene._deck.face(player.position.free_cards[0]).toImage() != before


def test_preferences_fit_half_a_small_screen_and_carry_no_rules_in_brackets(player):
    player.window.resize(683, 700)
    player.keys("Ctrl+,")
    page = player.dialog.findChild(QScrollArea)
    assert player.dialog.width() <= 683
    assert page.widget().minimumSizeHint().width() <= page.viewport().width()
    assert not any("(" in box.text() for box in player.dialog.findChildren(QCheckBox))
