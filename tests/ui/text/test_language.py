import re
import runpy
from pathlib import Path
from string import Formatter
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


def fields(text):
    return [(name, forms) for _, name, forms, _ in Formatter().parse(text) if name]


@pytest.mark.parametrize("code", sorted(set(Language) - {Language.SYSTEM, Language.ENGLISH}))
def test_a_translation_is_complete_and_compiled(qapp, code):
    messages = ElementTree.parse(resource("translations", f"aiar_{code}.ts")).findall(".//message")
    compiled = QTranslator()
    assert compiled.load(str(resource("translations", f"aiar_{code}.qm")))
    assert {each.findtext("source"): "numerus" in each.attrib for each in messages} == TOOL[
        "texts_in_source"
    ]()
    genders = (re.findall(r"\|(\d)$", each.findtext("translation")) for each in messages)
    last_gender = int(max(genders)[0])
    for message in messages:
        source = message.findtext("source")
        forms = [form.text for form in message.findall(".//numerusform")]
        for n, text in (
            zip((1, 2), forms, strict=True) if forms else [(-1, message.findtext("translation"))]
        ):
            assert text, source
            assert compiled.translate(language.CONTEXT, source, None, n) == text
            assert {name for name, forms in fields(text) if not forms} == dict(
                fields(source)
            ).keys()
            for name, forms in fields(text):
                assert name in dict(fields(source)), source
                assert not forms or forms.count("/") == last_gender, source


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("de", ["das Pik-Ass", "die Karo-Dame", "Die Kreuz-Acht"]),
        ("fr", ["l’as de pique", "la dame de carreau", "Le huit de trèfle"]),
        ("es", ["el as de picas", "la reina de diamantes", "El ocho de tréboles"]),
        ("pt", ["o ás de espadas", "a dama de ouros", "O oito de paus"]),
        ("it", ["l’asso di picche", "la donna di quadri", "L’otto di fiori"]),
    ],
)
def test_each_card_gets_its_article(qapp, code, expected):
    ace, queen, eight = (card_name(card(text)) for text in ("AS", "QD", "8C"))
    language.install(Language(code), qapp)
    try:
        hints = [language.tr("Play the {card}.", card=each) for each in (ace, queen)]
        refusal = language.tr("The {card} does not fit on the {top}.", card=eight, top=queen)
    finally:
        language.install(Language.ENGLISH, qapp)
    for sentence, name in zip([*hints, refusal], expected, strict=True):
        assert name in sentence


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
    assert not player.controller.state.clock_runs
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
    assert player.game.played == 1
    assert player.review.heading.text().startswith("Coup 2")
