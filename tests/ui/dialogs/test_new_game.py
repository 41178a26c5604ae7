import pytest
from PySide6.QtTest import QTest

from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.games import RULES
from aiar_desktop.levels.catalogue import levels_of, newest_edition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.choosing import new_game
from aiar_desktop.profile.settings import Language
from aiar_desktop.ui.dialogs import new_game as screen
from aiar_desktop.ui.dialogs.new_game import DealName, read_deal_name
from aiar_desktop.ui.play.titles import deal_title

OPTION = "King and Ace are neighbours"


def test_a_rule_option_is_offered_where_the_game_has_one_and_is_remembered(player):
    player.keys("Ctrl+N")
    offered = []
    for rules in RULES.values():
        player.press(rules.title)
        offered += [rules.name] * player.dialog.option.isVisible()
    assert offered == ["golf", "tri-peaks"]
    player.press("Golf")
    player.press(OPTION)
    player.press("Deal")
    assert player.record.rules.variant == "wrap"
    player.keys("Ctrl+N")
    assert player.dialog.option.isChecked()
    player.press(OPTION)
    player.press("Deal")
    assert player.record.rules.variant == ""


@pytest.mark.parametrize("wanted", [False, True])
def test_tri_peaks_joins_king_and_ace_on_easy_and_elsewhere_only_if_asked(player, wanted):
    player.keys("Ctrl+N")
    option = player.dialog.option
    player.press("Tri Peaks")
    player.press("Medium")
    if wanted:
        player.press(OPTION)
    player.press("Easy")
    assert (option.isChecked(), option.isEnabled()) == (True, False)
    player.press("Hard")
    player.press("Deal")
    assert player.record.rules.wraps == wanted
    assert str(player.record.code).startswith("tri-peaks-wrap-hard") == wanted


def test_only_the_levels_of_the_game_are_offered(player, monkeypatch):
    monkeypatch.setattr(screen, "levels_of", lambda rules: [Level.RANDOM])
    player.keys("Ctrl+N")
    assert [each.text() for each in player.dialog.levels.buttons() if each.isVisible()] == [
        "Random"
    ]
    player.press("Deal")
    assert player.record.code.level is Level.RANDOM


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Easy, edition 2, deal 4172", "all-in-a-row-easy2-4172"),
        ("Golf (King and Ace are neighbours) – Hard, deal 1-7", "golf-wrap-hard-7"),
        ("Easy, deal 2-4172", "all-in-a-row-easy2-4172"),
        ("black hole medium deal 9", "black-hole-medium-9"),
        ("golf-wrap-random-31", "golf-wrap-random-31"),
    ],
)
def test_a_typed_name_chooses_the_deal(player, typed, code):
    player.keys("Ctrl+N")
    player.dialog.number.insert(typed)
    player.press("Deal")
    assert str(player.record.code) == code


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.GERMAN, Language.FRENCH])
def test_every_title_is_read_back_as_its_deal(launch, language):
    archive = launch(language=language).controller.archive
    for rules in RULES.values():
        for level in levels_of(rules):
            code = DealCode(rules, level, 4172, newest_edition(rules, level))
            title = deal_title(new_game(archive, code))
            assert read_deal_name(title) == DealName(4172, code.edition, level, rules)


@pytest.mark.parametrize("text", ["4x2", "4,172", "4 172", "Eazy, deal 3", "deal", "1" * 999])
def test_a_name_that_could_mean_another_deal_is_refused(text):
    with pytest.raises(PhrasedError, match="Type a deal’s number"):
        read_deal_name(text)


def test_a_bad_name_deals_nothing_and_says_why(player):
    before = player.record
    player.keys("Ctrl+N")
    QTest.keyClicks(player.dialog.number, "edition 9, deal 1")
    player.press("Deal")
    assert "has no set of deals 9" in player.dialog.warning.text()
    assert player.record.id == before.id
