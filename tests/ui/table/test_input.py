from dataclasses import replace
from itertools import permutations, product

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from aiar_desktop import DRAW, deal, solve
from aiar_desktop.engine.cards import DECK, Card, cards_of
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.games.one_pile.view import PileView
from aiar_desktop.profile.settings import Speed
from aiar_desktop.ui.art.furnishings import CAPTION_INK, Caption
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.table.keyboard import SCAN_CODE_OFFSET
from aiar_desktop.ui.text.words import move_name
from tests.support.boards import board, card, moves
from tests.support.records import record

SMALL = board("8D 7H 6S / KD / 7C / / / / / / / 4H", "5S")


@pytest.fixture
def player(player):
    player.deal(SMALL)
    return player


def test_a_click_plays_a_card_that_fits_even_while_cards_are_dealt(player):
    assert not player.scene.settled
    player.click("6S")
    assert player.game.moves == moves("6S")
    assert player.scene.cards[card("6S")].moving
    assert player.play_screen.status.counts.text() == "5 cards left"
    player.assert_table_is_right()


@pytest.mark.parametrize(
    ("name", "words"), [("KD", "does not fit on the Five"), ("7H", "is covered")]
)
def test_a_misfit_or_a_covered_card_shakes(player, name, words):
    player.assert_table_is_right()
    item = player.scene.cards[card(name)]
    home = item.pos()
    player.click(name)
    player.wait_until(lambda: item.pos() != home)
    assert words in player.heard[-1]
    assert player.game.played == 0
    player.assert_table_is_right()


def test_with_animations_off_a_refusal_still_shows(launch):
    player = launch(speed=Speed.OFF)
    player.deal(SMALL)
    QApplication.processEvents()
    before = player.play_screen.grab().toImage()
    player.click("KD")
    assert player.scene.settled
    assert player.play_screen.grab().toImage() != before
    player.wait_until(lambda: player.play_screen.grab().toImage() == before)


def test_a_double_click_makes_one_move(player):
    spot = player.spot("6S")
    player.click(spot)
    QTest.mouseDClick(player.play_screen.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert player.game.moves == moves("6S")
    player.click(spot, after=0.3)
    assert player.game.moves == moves("6S 7H")


@pytest.mark.parametrize("game", RULES)
def test_a_slow_triple_click_is_one_click(player, game):
    player.deal(start := deal(game, 1, level="hard"))
    for move in filter(start.commits, {start.legal_moves[0], start.legal_moves[-1]}):
        results = []
        for pauses in ((1,), (1, 0.14, 0.14)):
            player.play_screen.pointer.cancel()
            player.keys("F5")
            spot = player.spot(next(iter(cards_of(move)), DRAW))
            for after in pauses:
                player.click(spot, after)
            results.append((player.game.moves, player.play_screen.hand.chosen))
        assert results[0] == results[1] != ((), None)


def test_quick_clicks_on_different_columns_all_count(player):
    for name in ("6S", "7C"):
        player.click(name, after=0.01)
    assert player.game.moves == moves("6S 7C")


def test_a_quick_return_to_a_column_after_a_drag_elsewhere_counts(player):
    player.deal(board("8D 6S / 7C", "5S"))
    player.click("6S")
    player.drag("7C", player.pile)
    player.click("8D", after=-0.9)
    assert player.position.is_won


def test_a_double_click_on_the_stock_draws_one_card(player):
    player.deal(deal("golf", 1))
    player.click(DRAW)
    player.click(DRAW, after=0.1)
    assert player.game.moves == (DRAW,)
    player.assert_table_is_right()


def test_in_golf_a_click_anywhere_on_a_column_plays_its_free_card(player):
    player.deal(board("KD 9C 6S", "5S", "2D", GOLF))
    player.click("KD")
    assert player.game.moves == moves("6S")
    assert player.play_screen.shown.status.counts == ("2 cards left", "Score 33", "Run 1")


def test_a_dragged_card_lifts_lights_the_row_and_may_land_well_off_it(player):
    target = player.pile + QPoint(0, -int(player.scene.layout.card.height()))
    player.pick_up("6S", target)
    assert player.scene.cards[card("6S")].scale() > 1
    assert player.scene.highlights == {"pile": Highlight.FITS}
    player.let_go(target)
    assert player.game.moves == moves("6S")
    assert Highlight.FITS not in player.scene.highlights.values()
    player.assert_table_is_right()


@pytest.mark.parametrize(("name", "offset"), [("6S", QPoint(200, -20)), ("4H", QPoint(25, 0))])
def test_a_card_dropped_elsewhere_glides_home_even_from_beside_the_row(player, name, offset):
    player.drag(name, player.spot(name) + offset)
    assert player.game.played == 0
    assert player.scene.cards[card(name)].moving
    player.assert_table_is_right()


def test_a_misfit_dropped_on_the_row_goes_home_and_is_refused(player):
    player.pick_up("KD", player.pile)
    assert Highlight.FITS not in player.scene.highlights.values()
    player.let_go(player.pile)
    assert "does not fit" in player.heard[-1]
    player.assert_table_is_right()


def switch_windows(player):
    other = QWidget()
    other.show()
    other.activateWindow()
    QTest.qWaitForWindowActive(other)
    other.close()


INTERRUPTIONS = {
    "other button": lambda player: QTest.mouseClick(
        player.play_screen.viewport(), Qt.MouseButton.RightButton
    ),
    "escape": lambda player: player.keys("Esc"),
    "undo": lambda player: player.keys("Ctrl+Z"),
    "switch windows": switch_windows,
}


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
@pytest.mark.parametrize("before", ["", "6S"])
def test_an_interrupted_drag_sends_the_card_home(player, interrupt, before):
    player.keys("1")
    player.play(moves(before))
    dragged = "7C" if before else "6S"
    player.pick_up(dragged, player.pile)
    interrupt(player)
    QTest.mouseMove(player.play_screen.viewport(), player.pile + QPoint(5, 5))
    player.let_go(player.pile)
    assert card(dragged) not in player.game.moves
    player.assert_table_is_right()


DISTURBANCES = {
    "undo": lambda player: player.keys("Ctrl+Z", "Ctrl+Z"),
    "redo": lambda player: player.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"),
    "restart": lambda player: player.keys("F5"),
    "new game": lambda player: player.deal(deal("black-hole", 5)),
    "resize": lambda player: player.window.resize(900, 620),
}


@pytest.mark.parametrize("disturb", DISTURBANCES.values(), ids=DISTURBANCES)
@pytest.mark.parametrize("game", ["all-in-a-row", "golf"])
def test_the_table_settles_right_whatever_happens_in_mid_flight(player, game, disturb):
    player.deal(start := deal(game, 1, level="easy"))
    player.play(solve(start).moves[:6])
    player.click(DRAW if start.stock else player.pile)
    flights = [item._animation for item in player.scene.cards.values() if item.moving]
    assert flights
    for flight in flights:
        flight.setCurrentTime(flight.duration() // 2)
    disturb(player)
    player.assert_table_is_right()


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_a_win_is_celebrated_until_a_click(player, rules):
    player.deal(record(rules=rules).code)
    player.win()
    assert player.scene.celebrating
    assert player.play_screen.result_card.isVisible()
    assert "You won!" in player.heard[-1] + player.heard[-2]
    player.click(QPoint(3, 3), after=2)
    assert player.scene.settled
    player.assert_table_is_right()


def test_clicking_on_while_the_last_cards_play_themselves_leaves_the_celebration_alone(launch):
    player = launch(finish_forced=True)
    player.deal(board("9D 8D 7H 6S", "5S"))
    spot = player.spot("9D")
    player.click("6S")
    player.wait_until(lambda: player.position.is_won)
    for _ in range(6):
        player.click(spot, after=0.6)
    assert player.scene.celebrating


def test_the_caption_gives_way_to_a_dragged_card_and_comes_back(player):
    player.assert_table_is_right()
    [caption] = [each for each in player.scene.layout.furniture if isinstance(each, Caption)]
    left_half = caption.rect.adjusted(0, 0, -caption.rect.width() / 2, 0).toRect()

    def is_written():
        image = player.play_screen.grab(left_half).toImage()
        points = product(range(image.width()), range(image.height()))
        return any(image.pixelColor(x, y).name() == CAPTION_INK for x, y in points)

    assert is_written()
    player.pick_up("KD", caption.rect.center().toPoint() + QPoint(60, -20))
    assert not is_written()
    player.keys("Esc")
    player.assert_table_is_right()
    assert is_written()


def test_a_dead_end_offers_a_way_on_and_covers_no_card(player):
    player.click("4H")
    assert player.message.startswith("No more moves, with 5 cards left. Undo is free.")
    assert player.buttons == ["End and Review", "Rewind", "Undo", "Restart", "Next Deal"]
    QApplication.processEvents()
    assert player.play_screen.panel.y() >= max(
        item.place.rect.bottom() for item in player.scene.cards.values() if item.isVisible()
    )
    player.press("Undo")
    assert player.position == SMALL


@pytest.mark.parametrize("position", [board("AD / KS", "QS"), board("9D / KS", "QS", "2C", GOLF)])
def test_a_king_to_ace_move_or_a_draw_is_no_dead_end(player, position):
    player.deal(position)
    player.click("KS")
    assert "No more moves" not in player.message


def test_a_rank_key_plays_its_only_free_card_and_otherwise_moves_among_them(player):
    player.keys("6", "7")
    assert player.game.moves == moves("6S")
    first = player.play_screen.keyboard.focused
    player.keys("7")
    assert {first, player.play_screen.keyboard.focused} == set(moves("7H 7C"))
    player.keys("Space")
    assert player.position.top.rank == 7


@pytest.mark.parametrize(("typed", "made"), [("q", "QD"), ("k", ""), ("9", ""), ("d", "draw")])
@pytest.mark.parametrize("before", ["Left", "h"])
def test_enter_after_a_typed_card_never_makes_a_second_move(player, before, typed, made):
    player.deal(board("JC QD / TH / 9S / JD", "JS", "TC 9C", GOLF))
    player.hint() if before == "h" else player.keys(before)
    player.keys(typed, "Return")
    assert player.game.moves == moves(made)
    assert player.scene.focus_ring.isVisible()


def test_enter_plays_a_hint_at_once(player):
    player.deal(board("7H 6S / 5D 4H", "5S"))
    move = player.hint()
    player.keys("Return")
    assert player.game.moves == (move,)


def test_typing_10_plays_a_ten_and_d_draws(player):
    player.deal(board("TD / AS / KS", "9S", "2C", GOLF))
    player.keys("1", "0", "d")
    assert player.game.moves == moves("TD draw")


def press_right_until_heard(player, words):
    for _ in range(len(DECK) + 1):
        player.keys("Right")
        if player.heard[-1].startswith(words):
            return
    pytest.fail(f"never heard {words}")


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_a_whole_deal_can_be_played_by_arrow_keys_and_speech(player, rules):
    start = deal(rules.name, 1, level="easy")
    line, look = solve(start).moves, look_of(rules)
    player.deal(start)
    for move in line:
        said_before, seen = len(player.heard), Seen.of(player.game)
        free = look.describe_pile(seen, "stock") if move is DRAW else move_name(cards_of(move)[0])
        press_right_until_heard(player, free)
        assert player.scene.focus_ring.isVisible()
        if isinstance(move, Card):
            column = seen.piles[seen.face_up[move]]
            assert all(move_name(buried) in player.heard[-1] for buried in column)
        said = " ".join(player.heard[said_before:])
        assert not any(move_name(each) in said for each in DECK if each not in seen.face_up)
        player.keys("Return")
        if player.play_screen.hand.chosen:
            press_right_until_heard(player, look.move_name(move))
            player.keys("Return")
    assert player.game.moves == line


def test_up_and_down_move_between_the_rows(player):
    player.deal(start := deal("all-in-a-row", 1))
    player.keys("Right")
    player.play_screen.keyboard.focus_on(start.columns[6][-1])
    player.keys("Down")
    assert player.play_screen.keyboard.focused == start.columns[11][-1]
    player.keys("Up")
    assert player.play_screen.keyboard.focused == start.columns[6][-1]


@pytest.mark.parametrize(("first", "second"), list(permutations("1234", 2)))
def test_the_focus_ring_follows_a_switch_of_game_from_the_last_spot(player, first, second):
    player.keys(f"Ctrl+{first}")
    player.keys("Right")
    last = DRAW if player.position.stock else player.position.free_cards[-1]
    player.play_screen.keyboard.focus_on(last)
    player.keys(f"Ctrl+{second}")
    focused = player.play_screen.keyboard.focused
    place = (
        player.scene.layout.rect("stock")
        if focused is DRAW
        else player.scene.cards[focused].place.rect
    )
    assert player.scene.focus_ring.pos() == place.topLeft()


def press_in_place(player, letter, scan_code, modifier=Qt.KeyboardModifier.NoModifier):
    """A key of another layout: what it types, and where it is."""
    key, place = ord(letter.upper()), scan_code + SCAN_CODE_OFFSET
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifier, place, 0, 0, letter)
    QApplication.sendEvent(player.play_screen, event)


def test_keys_work_with_a_russian_layout(player):
    player.deal(board("QD / 9S", "JS", "TC 2C", GOLF))
    press_in_place(player, "\N{CYRILLIC SMALL LETTER SHORT I}", 16)
    press_in_place(player, "\N{CYRILLIC SMALL LETTER VE}", 32)
    assert player.game.moves == moves("QD draw")
    press_in_place(player, "\N{CYRILLIC SMALL LETTER YA}", 44, Qt.KeyboardModifier.ControlModifier)
    assert player.game.moves == moves("QD")
    press_in_place(player, "\N{CYRILLIC SMALL LETTER ER}", 35)
    player.wait_until(lambda: player.record.hints)


def test_a_french_keyboard_needs_no_shift_and_keeps_its_own_letters(player):
    player.deal(board("AD 2S / QC", "3S", "TC", GOLF))
    press_in_place(player, "é", 3)
    press_in_place(player, "a", 16)
    assert player.game.moves == moves("2S AD")
    press_in_place(player, "&", 2, Qt.KeyboardModifier.ControlModifier)
    assert player.position == SMALL


def test_escape_leaves_full_screen(player):
    player.keys("F11")
    assert player.window.isFullScreen()
    player.keys("Esc")
    assert not player.window.isFullScreen()


def test_the_focus_ring_shows_only_while_the_keys_are_choosing_a_card(player):
    player.keys("Tab", "Tab", "Tab", "Tab", "h", "Ctrl+Z", "Esc")
    player.click("4H")
    player.press("Undo")
    assert not player.scene.focus_ring.isVisible()
    player.play_screen.setFocus()
    player.keys("Left")
    assert player.scene.focus_ring.isVisible()
    player.click("6S")
    assert not player.scene.focus_ring.isVisible()


def test_pointing_at_a_card_or_a_rank_quietly_marks_that_rank_for_free(player):
    lit = dict.fromkeys(moves("7H 7C"), Highlight.REASON)
    QTest.mouseMove(
        player.window.windowHandle(), player.play_screen.mapTo(player.window, player.spot("7H"))
    )
    player.wait_until(lambda: player.scene.highlights == lit)
    tracker = player.play_screen.tracker_slot.tracker
    QTest.mouseMove(
        player.window.windowHandle(),
        tracker.mapTo(player.window, tracker.row_of(13).center().toPoint()),
    )
    assert player.scene.highlights == {card("KD"): Highlight.REASON}
    assert player.record.hints == 0


def test_a_peak_turns_over_when_its_last_cover_goes_and_back_on_undo(player):
    player.deal(start := deal("tri-peaks", 1, level="easy"))
    for move in solve(start).moves:
        before = PileView.of(player.game).table_cards
        player.click(move)
        if turned := set(PileView.of(player.game).table_cards).difference(before):
            break
    assert all(player.scene.cards[each].moving for each in turned)
    assert all(move_name(each) in player.heard[-1] for each in turned)
    player.assert_table_is_right()
    player.keys("Ctrl+Z")
    player.assert_table_is_right()
    assert not any(player.scene.cards[each].face_up for each in turned)


def test_nothing_that_informs_the_player_depends_on_a_card_that_lies_face_down(launch):
    start = deal("tri-peaks", 1, level="hard")
    swapped = replace(start, columns=(*start.columns[17::-1], *start.columns[18:]))
    seen = []
    for position in (start, replace(swapped, stock=start.stock[::-1])):
        player = launch(speed=Speed.OFF, show_fits=True, told="tri-peaks")
        player.deal(position)
        tracker, lit = player.play_screen.tracker_slot.tracker, []
        player.keys(*["Right"] * 11)
        for place in range(18):
            at = player.scene.layout.rect(f"c{place + 1}").topLeft() + QPoint(30, 10)
            lit.append(player.play_screen.pointer.card_at(at))
            player.click(at.toPoint())
        tracker.setFocus()
        for _ in range(13):
            player.keys("Down")
            lit.append(player.scene.highlights.keys() & set(PileView.of(player.game).table_cards))
            assert player.scene.highlights.get(position.columns[0][0]) in (None, Highlight.LOSES)
        seen.append((player.heard, lit, tracker.accessibleDescription(), player.message))
    assert seen[0] == seen[1]


def test_tabbing_to_the_table_shows_the_focused_card(player):
    player.play_screen.tracker_slot.tracker.setFocus()
    assert not player.scene.focus_ring.isVisible()
    player.play_screen.setFocus(Qt.FocusReason.TabFocusReason)
    assert player.scene.focus_ring.isVisible()
