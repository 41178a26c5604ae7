import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QApplication, QComboBox

from aiar_desktop.engine.card_names import card_name
from aiar_desktop.files import resource
from aiar_desktop.profile.settings import Language
from aiar_desktop.ui.text import language
from tests.support.boards import board, card

TOOL = runpy.run_path(Path(__file__).parents[3] / "packaging" / "translations.py")


@pytest.mark.parametrize("code", ["de", "fr"])
def test_a_translation_is_complete_and_compiled(qapp, code):
    messages = ElementTree.parse(resource("translations", f"aiar_{code}.ts")).findall(".//message")
    compiled = QTranslator()
    assert compiled.load(str(resource("translations", f"aiar_{code}.qm")))
    assert {each.findtext("source"): "numerus" in each.attrib for each in messages} == TOOL[
        "texts_in_source"
    ]()
    for message in messages:
        source = message.findtext("source")
        forms = [form.text for form in message.findall(".//numerusform")]
        for n, text in (
            zip((1, 2), forms, strict=True) if forms else [(-1, message.findtext("translation"))]
        ):
            assert text, source
            assert compiled.translate(language.CONTEXT, source, None, n) == text
            assert set(re.findall(r"{\w+}", text)) == set(re.findall(r"{\w+}", source))


def test_french_gives_each_card_its_article(qapp):
    ace, queen, eight = (card_name(card(text)) for text in ("AS", "QD", "8C"))
    language.install(Language.FRENCH, qapp)
    try:
        hints = [language.tr("Play the {card}.", card=each) for each in (ace, queen)]
        refusal = language.tr("The {card} does not fit on the {top}.", card=eight, top=queen)
    finally:
        language.install(Language.ENGLISH, qapp)
    assert hints == ["Jouez l’as de pique.", "Jouez la dame de carreau."]
    assert refusal == "Le huit de trèfle ne va pas sur la dame de carreau."


def test_choosing_german_applies_at_once_plurals_and_errors_included(player):
    player.deal(board("6S 5H", "4S"))
    player.keys("Ctrl+,")
    english = player.window
    player.dialog.findChild(QComboBox, "language").setCurrentIndex(2)
    player.wait_until(lambda: player.window is not english and player.scene.layout.area.isValid())
    player.press("Schließen")
    assert player.play_screen.status.counts.text() == "Noch 2 Karten"
    player.click("5H")
    assert player.play_screen.status.counts.text() == "Noch 1 Karte"
    QApplication.clipboard().setText("Foundations: XX")
    player.window.boards.paste()
    assert "Zeile 1: unbekannte Karte 'XX'" in player.dialog.text()


def test_the_clock_stays_stopped_while_preferences_reopen_in_another_language(player, qtbot):
    player.deal(board("6S 5H", "4S"))
    player.click("5H")
    player.keys("Ctrl+,")
    english = player.window
    with qtbot.waitSignal(english.destroyed):
        player.dialog.findChild(QComboBox, "language").setCurrentIndex(2)
    clock = player.controller.clock
    stopped_at = clock.seconds
    qtbot.wait(20)
    assert clock.seconds == stopped_at
    player.press("Schließen")
    player.wait_until(lambda: clock.seconds > stopped_at)


@pytest.mark.parametrize(
    ("system", "word"), [("de_AT", "Leicht"), ("fr_CA", "Facile"), ("pl_PL", "Easy")]
)
def test_the_app_follows_the_systems_language(qapp, monkeypatch, system, word):
    with monkeypatch.context() as patch:
        patch.setattr(QLocale, "system", lambda: QLocale(system))
        language.install(Language.SYSTEM, qapp)
    try:
        assert language.tr("Easy") == word
    finally:
        language.install(Language.ENGLISH, qapp)


def test_a_review_outlasts_a_change_of_language(player):
    player.deal(board("6S 5H", "4S"))
    player.win()
    player.keys("r", "Left")
    player.think()
    english = player.window
    player.controller.change_settings(language=Language.FRENCH)
    player.wait_until(lambda: player.window is not english and player.scene.layout.area.isValid())
    assert (player.review.verdict.text(), player.game.played) == ("Gagnée.", 1)
