"""The rules that the product was first described with, and that no change may break."""

import threading
import tomllib
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from statistics import mean

import pytest
from PySide6.QtWidgets import QGraphicsView

from aiar_desktop import DRAW, deal, solve
from aiar_desktop.daily.days import daily_deal
from aiar_desktop.daily.results import Result
from aiar_desktop.engine.cards import ACE, DECK, KING
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, GOLF
from aiar_desktop.games.one_pile.traps import grade
from aiar_desktop.levels.catalogue import newest_edition
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.play import moves as commands
from aiar_desktop.play.questions import BestLine
from aiar_desktop.profile.folders import Folders
from aiar_desktop.ui.art.highlights import Highlight
from tests.support.boards import board, card, moves
from tests.support.servers import NO_LIMITS, played, results_path, serving

ROOT = Path(__file__).parents[2]


def newest_deal(level, number):
    return DealCode(ALL_IN_A_ROW, level, number, newest_edition(ALL_IN_A_ROW, level)).deal()


def column_rects(player):
    layout = player.scene.layout
    names = [pile.name for pile in player.game.piles[: player.position.rules.columns]]
    return [layout.rect(name, 0).united(layout.rect(name)) for name in names]


def face_up(player):
    player.assert_table_is_right()
    return {each for each, item in player.scene.cards.items() if item.isVisible() and item.face_up}


class TestAllInARow:
    def test_1_52_cards_lie_face_up_seven_columns_above_and_six_below_around_the_row(self, player):
        player.deal(start := deal("all-in-a-row", 1))
        assert list(map(len, start.columns)) == [4] * 13
        for size in ((1366, 700), (683, 700), (800, 1040)):
            player.window.resize(*size)
            player.wait_until(lambda width=size[0]: player.play_screen.width() == width)
            assert face_up(player) == set(DECK)
            columns, middle = column_rects(player), player.scene.layout.area.center()
            row, lower = player.scene.layout.places["pile"], columns[7:]
            assert [each.bottom() < middle.y() for each in columns] == [True] * 7 + [False] * 6
            assert all(each.top() > middle.y() for each in (*lower, row))
            assert row.center().x() == pytest.approx(middle.x(), abs=1)
            assert row.center().y() == pytest.approx(lower[0].center().y(), abs=1)
            assert [each.x() < row.x() for each in lower] == [True] * 3 + [False] * 3

    def test_2_only_front_cards_are_free_and_any_of_them_opens_the_empty_row(self):
        start = deal("all-in-a-row", 1)
        assert start.top is None
        assert start.legal_moves == tuple(column[-1] for column in start.columns)

    def test_3_a_card_fits_one_rank_above_or_below_in_any_suit_and_king_and_ace_join(self):
        for top in DECK:
            fitting = {each for each in DECK if board(str(each), str(top)).legal_moves}
            assert fitting == {each for each in DECK if (each.rank - top.rank) % 13 in (1, 12)}

    def test_4_no_cards_are_added_empty_columns_win_and_it_is_over_when_nothing_fits(self):
        assert not deal("all-in-a-row", 1).is_legal(DRAW)
        assert board("6S", "5S").play(card("6S")).is_won
        assert board("6S 9D", "5S").is_dead_end

    def test_5_a_tap_plays_a_card_that_fits_and_shakes_another_and_cards_can_be_dragged(
        self, player
    ):
        player.deal(board("7H 6S / KD", "5S"))
        player.assert_table_is_right()
        player.click("KD")
        assert player.scene.cards[card("KD")].moving
        player.click("6S")
        player.drag("7H", player.pile)
        assert player.game.moves == moves("6S 7H")

    def test_6_a_counter_at_the_top_shows_the_cards_left(self, player):
        player.deal(start := deal("all-in-a-row", 1))
        player.click(start.legal_moves[0])
        status = player.play_screen.status
        assert status.counts.text() == "51 cards left"
        assert status.geometry().bottom() <= player.scene.layout.area.top()

    def test_7_every_level_has_the_same_rules_easy_forgives_and_hard_hides_losing_moves(self):
        assert {deal("all-in-a-row", 1, level=level).rules for level in Level} == {ALL_IN_A_ROW}
        easy, hard = (
            [grade(newest_deal(level, number), 2) for number in (1, 2, 3)]
            for level in (Level.EASY, Level.HARD)
        )
        assert mean(each.forgiven for each in easy) > mean(each.forgiven for each in hard)
        assert mean(each.traps for each in hard) > 2 * mean(each.traps for each in easy)

    def test_8_undo_lets_the_player_compare_routes(self, player):
        player.deal(board("7H 6S / 5D 4H", "5S"))
        player.play(moves("6S 7H"))
        assert player.position.is_dead_end
        player.keys("Ctrl+Z", "Ctrl+Z")
        player.play(moves("4H 5D 6S 7H"))
        assert player.position.is_won


class TestGolf:
    def test_1_seven_columns_of_five_face_up_one_card_below_them_and_16_face_down(self, player):
        player.deal(start := deal("golf", 1))
        assert (list(map(len, start.columns)), len(start.stock)) == ([5] * 7, 16)
        assert face_up(player) == {*start.table_cards, start.top}
        pile = player.scene.rect_of(start.top)
        assert all(column.bottom() < pile.top() for column in column_rects(player))

    def test_2_a_tap_on_a_column_plays_its_free_card_and_king_and_ace_do_not_join(self, player):
        player.deal(board("9C 5D KS / AH", "QS", "2D", GOLF))
        player.click("9C")
        player.click("AH")
        assert player.game.moves == moves("KS")

    def test_3_the_stock_goes_through_once_and_the_game_ends_on_a_clear_or_when_stuck(self):
        assert not deal("golf", 1).replay([DRAW] * 16).is_legal(DRAW)
        stuck = board("9C", "QS", "2D", GOLF)
        assert (stuck.is_dead_end, stuck.play(DRAW).is_dead_end) == (False, True)
        assert board("KS", "QS", "2D", GOLF).play(card("KS")).legal_moves == ()

    def test_4_a_point_a_card_and_on_a_clear_one_for_each_left_in_the_stock_51_at_most(self):
        start = deal("golf", 1)
        last = board("KS", "QS", " ".join(map(str, DECK[:16])), GOLF)
        assert (start.score, last.score, last.play(card("KS")).score) == (0, 34, 51)

    def test_5_undo_is_free_and_unlimited_and_only_the_moves_kept_count(self, player):
        player.deal(board("KS", "QS", "2D 3D", GOLF))
        for _ in range(30):
            player.run(commands.play, move=DRAW)
            player.run(commands.undo)
        player.click("KS")
        assert (player.record.game.moves, player.position.score) == (moves("KS"), 37)

    def test_6_a_shuffle_may_be_impossible_but_the_daily_has_been_cleared(self):
        assert any(not solve(deal("golf", number)).winnable for number in range(1, 9))
        for days in range(3):
            start = daily_deal(GOLF, date(2026, 1, 1) + timedelta(days))
            assert start.replay(solve(start).moves).is_won

    def test_7_the_hint_shows_a_move_that_clears_or_says_that_there_is_none(self, player):
        player.deal(board("7H 6S / 5D 4H", "5S", "KD", GOLF))
        assert player.hint() == card("4H")
        named = {card("5D"): Highlight.REASON, card("6S"): Highlight.REASON}
        assert player.scene.highlights == {card("4H"): Highlight.HINT} | named
        player.click("6S")
        player.hint()
        assert "cannot be cleared" in player.message

    def test_8_the_daily_is_shared_ranks_by_score_then_time_counts_once_and_is_replayed(
        self, tmp_path
    ):
        ranked = [Result((), *each, False) for each in ((40, 90), (39, 10), (39, 11))]
        assert ranked[0].standing < ranked[1].standing < ranked[2].standing
        with serving(f"sqlite:///{tmp_path / 'db'}", *NO_LIMITS) as server:
            token, path = server.register(), results_path()
            assert server.call(path, played() | {"moves": ["draw"] * 17}, token)[0] == 422
            assert server.call(path, played(False), token)[0] == 201
            assert server.call(path, played(), token)[0] == 409
            assert server.call(path, played(), server.register())[1]["rank"] == 1


class TestTriPeaks:
    def test_three_peaks_and_a_stock(self, player):
        player.deal(start := deal("tri-peaks", 1))
        rows = Counter(rect.top() for rect in column_rects(player))
        assert [rows[top] for top in sorted(rows)] == [3, 6, 9, 10]
        player.click(DRAW)
        assert player.position.top == start.stock[0]

    def test_king_and_ace_join_only_on_the_easiest_level(self):
        joining = [lv for lv in Level if deal("tri-peaks", 1, level=lv).rules.fits(KING, ACE)]
        assert joining == [Level.EASY]


class TestTheApp:
    def test_it_is_a_desktop_app_that_opens_with_a_double_click(self):
        [launcher] = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["gui-scripts"]
        entry = (ROOT / "packaging/linux/all-in-a-row.desktop").read_text(encoding="utf-8")
        assert f"Exec={launcher} " in entry
        assert "Terminal=false" in entry

    def test_a_graphics_view_scene_draws_the_table_and_signals_bind_it_to_the_engine(self, player):
        player.deal(board("7H 6S", "5S"))
        assert isinstance(player.play_screen, QGraphicsView)
        assert all(
            item.scene() is player.play_screen.scene() for item in player.scene.cards.values()
        )
        player.play_screen.played.emit(card("6S"))
        assert player.position.top == card("6S")
        player.assert_table_is_right()

    def test_the_solver_runs_on_a_worker_thread(self, player, monkeypatch):
        threads, answer = set(), BestLine.answer

        def noted(*arguments):
            threads.add(threading.current_thread())
            return answer(*arguments)

        monkeypatch.setattr(BestLine, "answer", noted)
        player.deal(board("7H 6S", "5S"))
        player.hint()
        assert threads
        assert threading.main_thread() not in threads

    def test_statistics_and_settings_are_kept_in_per_user_directories(self, monkeypatch, tmp_path):
        monkeypatch.delenv("AIAR_HOME")
        folders = Folders.of_user()
        for path in (folders.settings, folders.games):
            assert path.is_relative_to(tmp_path) or path.is_relative_to(Path.home())
