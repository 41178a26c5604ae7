"""The table for every pair of eyes: the desktop's wishes, large print, a picture, no score."""

import pytest
from PySide6.QtGui import QColor, QImage, QPalette
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel

from aiar_desktop import deal, solve
from aiar_desktop.engine.cards import DECK
from aiar_desktop.games import RULES
from aiar_desktop.profile.settings import DeckStyle, Scheme, Settings, Speed
from aiar_desktop.ui.art import own_picture, system, theme
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.furnishings import CAPTION_INK
from tests.support.boards import card

READABLE = 4.5
"""WCAG's least contrast for ordinary text."""


def contrast(one, other):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


def felt_colour(player):
    """In a corner, where no card lies."""
    return player.play_screen.grab().toImage().pixelColor(2, 2)


def picture(path, colour="white", size=(64, 48)):
    image = QImage(*size, QImage.Format.Format_ARGB32)
    image.fill(colour)
    assert image.save(str(path))
    return path


@pytest.mark.parametrize(
    ("reduced", "preferences", "flies"),
    [(False, {}, True), (True, {}, False), (True, {"speed": Speed.NORMAL}, True)],
)
def test_under_reduced_motion_no_card_flies_unless_asked_to(
    launch, monkeypatch, reduced, preferences, flies
):
    monkeypatch.setattr(system, "reduces_motion", lambda: reduced)
    player = launch(**preferences)
    player.deal(start := deal("golf", 1, level="easy"))
    assert player.scene.settled != flies
    player.play(solve(start).moves)
    assert player.scene.celebrating == flies


@pytest.mark.parametrize(("ground", "ink"), [("#000000", "#ffff00"), ("#ffffff", "#000000")])
def test_in_high_contrast_the_app_takes_the_desktops_colours(
    launch, qapp, monkeypatch, ground, ink
):
    desktops = QPalette(QColor(ground))
    desktops.setColor(QPalette.ColorRole.WindowText, QColor(ink))
    player = launch(speed=Speed.OFF)
    with monkeypatch.context() as patch:
        patch.setattr(system, "has_high_contrast", lambda: True)
        patch.setattr(qapp, "palette", lambda: desktops)
        player.desktop.restyle()
        assert (theme.current().window, theme.current().text) == (ground, ink)
        assert felt_colour(player) == QColor("black")
        player.controller.change_settings(scheme=Scheme.DARK)
        player.wait_until(lambda: theme.current() is theme.DARK)
    assert felt_colour(player) != QColor("black")


def ink_height(image, columns, rows):
    inked = [y for y in rows if any(image.pixelColor(x, y).lightness() < 150 for x in columns)]
    return inked[-1] - inked[0] + 1


@pytest.mark.parametrize("game", RULES)
def test_large_print_is_large_in_every_game_on_a_small_screen(launch, game):
    player = launch(speed=Speed.OFF, deck=DeckStyle.LARGE_PRINT)
    player.window.resize(1366, 700)
    player.deal(deal(game, 1, level="easy"))
    player.wait_until(lambda: player.scene.layout.area.width() > 1200)
    width = player.scene.layout.card_width
    face = Deck.of(player.controller.settings, width, 1).face(card("8S")).toImage()

    def within(start, end):
        return range(round(start * width), round(end * width))

    assert ink_height(face, within(0.08, 0.4), within(0.02, 0.4)) >= 24
    assert ink_height(face, within(0.5, 0.92), within(0.5, 1.37)) >= 52


def test_no_two_large_print_cards_have_the_same_top(qapp):
    deck = Deck.of(Settings(deck=DeckStyle.LARGE_PRINT), 60, 1)
    tops = [deck.face(each).toImage().copy(0, 0, 60, 20) for each in DECK]
    assert all(tops.count(top) == 1 for top in tops)


@pytest.mark.parametrize("colour", ["white", "yellow", "transparent"])
def test_words_on_the_felt_are_readable_over_the_brightest_picture(player, tmp_path, colour):
    cloth = felt_colour(player)
    player.keys("Ctrl+,")
    player.dialog.take_picture(picture(tmp_path / "mine.png", colour))
    assert felt_colour(player) != cloth
    assert contrast(felt_colour(player), CAPTION_INK) >= READABLE


def test_a_picture_outlives_its_file_and_a_colour_can_take_its_place(launch, tmp_path):
    player = launch()
    cloth = felt_colour(player)
    player.keys("Ctrl+,")
    for colour in ("blue", "red"):
        player.dialog.take_picture(picture(tmp_path / "mine.png", colour))
    (tmp_path / "mine.png").unlink()
    player = launch()
    assert felt_colour(player).red() > 90 > felt_colour(player).blue()
    player.keys("Ctrl+,")
    player.dialog.findChild(QComboBox, "table").setCurrentText("Green")
    assert felt_colour(player) == cloth


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("text", "It is not a JPEG"),
        ("cut off", "is damaged"),
        ("_MOST_MEGABYTES", "It is larger than"),
        ("_MOST_MEGAPIXELS", "million pixels"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause(
    player, folders, tmp_path, monkeypatch, fault, words
):
    path = picture(tmp_path / "mine.png")
    if fault.startswith("_"):
        monkeypatch.setattr(own_picture, fault, 0)
    else:
        path.write_bytes(b"Dear diary" if fault == "text" else path.read_bytes()[:12])
    player.keys("Ctrl+,")
    player.dialog.take_picture(path)
    assert any(words in each.text() for each in player.dialog.findChildren(QLabel))
    assert not player.controller.settings.picture
    assert not folders.picture.exists()


@pytest.mark.parametrize("game", ["golf", "tri-peaks", "calculation"])
def test_the_score_can_be_hidden(player, game):
    player.deal(deal(game, 1, level="easy"))
    counts = player.play_screen.status.counts
    assert "Score" in counts.text()
    player.keys("Ctrl+,")
    player.dialog.findChild(QCheckBox, "show_score").click()
    assert counts.text() == f"{player.position.cards_left} cards left"


def test_the_tracker_lies_on_the_felt_and_not_under_it(player):
    tracker = player.play_screen.tracker_slot.tracker
    middle = tracker.mapTo(player.window, tracker.rect().center())
    assert player.window.childAt(middle) is tracker
