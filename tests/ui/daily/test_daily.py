import json
import os
import re
import threading
import time
from contextlib import contextmanager
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PySide6.QtCore import QLocale, Qt, QThread
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox, QToolButton

from aiar_desktop import solve
from aiar_desktop.daily import days
from aiar_desktop.daily.days import ONE_DAY, daily_deal, today
from aiar_desktop.engine.game import Game
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.model import http_sender, leaderboard_client
from aiar_desktop.model.request import Request
from aiar_desktop.profile.exchange import transfer
from aiar_desktop.profile.origin import Daily
from aiar_desktop.profile.statistics.dailies import Medal
from aiar_desktop.profile.store.rows import Delivery
from aiar_desktop.ui.daily.calendar import qt_date
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.words import day_name
from tests.support.boards import careless_game
from tests.support.records import entries, record
from tests.support.servers import played, results_path, serving


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(leaderboard_client, "FIRST_RETRY_MS", 50)


def begin(player):
    player.keys("Ctrl+D")
    player.dialog.games.setCurrentRow(list(RULES).index(GOLF.name))
    player.press("Play Today’s Deal")
    player.wait_until(lambda: player.record.ranked)
    player.controller.clock.follow(75, running=True)


def result(player, day=None):
    return player.desktop.session.leaderboard.results().get((GOLF, day or today()))


def sends_nothing(player):
    """Even when it is time to try again. The client is busy from the moment that it would send."""
    client = player.desktop.session.leaderboard
    client._send_all()
    return not client._busy


def test_with_no_server_the_day_is_played_and_shared_and_no_connection_is_made(launch):
    player = launch()
    player.keys("Ctrl+2", "d")
    other = player.game
    begin(player)
    assert player.position == daily_deal(GOLF, today())
    player.keys("d", "F5")
    player = launch()
    assert (player.record.day, player.controller.clock.seconds >= 75) == (today(), True)
    player.win()
    player.press("See Results")
    assert player.dialog.streak.text() == "Streak: 1 day"
    assert player.dialog.delivery.text().startswith("To compare results with friends")
    assert player.dialog.own_results.medals[Medal.GOLD].text() == "Gold 1"
    assert player.dialog.month.bar.value() == 1
    assert not player.dialog.leaderboard.isVisible()
    assert not player.dialog.grab().isNull()
    player.press("Share")
    title, outcome, streak = QApplication.clipboard().text().splitlines()
    assert title == f"Golf – Daily Challenge, {day_name(today())}"
    score = player.position.score
    assert re.fullmatch(rf"🥇 Gold · Score {score} · 1:\d\d · cleared · no hints · 1 undo", outcome)
    assert streak == "🔥 Streak: 1 day"
    player.press("Close")
    player.keys("Ctrl+2")
    assert player.game == other
    assert player.desktop.findChildren(QThread) == []


def test_a_loss_counts_once_accepted_and_later_tries_are_practice(player):
    begin(player)
    assert not player.window.do[Do.END_GAME].isEnabled()
    assert not player.window.do[Do.SHOW_SOLUTION].isEnabled()
    player.play([solve(player.position).moves[0]])
    player.keys("Ctrl+Z", *"d" * 16)
    player.play(careless_game(player.position).moves)
    assert result(player) is None
    player.press("End Game")
    score = player.position.score
    player.keys("Ctrl+D")
    player.press("Practise")
    assert player.play_screen.status.notes.text().endswith("\N{EM SPACE}Practice")
    player.win()
    assert (result(player).score, result(player).won) == (score, False)


def test_a_dead_end_that_earns_a_medal_shows_it_and_can_be_shared(player, travel):
    travel("UTC", 2027, 3, 1, 12, 0)
    open_todays_deal(player)
    best = Game.from_moves(player.position, solve(player.position).moves)
    near = next(at for at, each in enumerate(best.positions) if each.cards_left == 3)
    player.play(best.moves[:near])
    while legal := player.position.legal_moves:
        player.play(legal[-1:])
    player.press("Take the Silver Medal")
    assert list(player.play_screen.result_card.rewards.shown) == [Medal.SILVER]
    assert "A silver medal." in player.heard[-1]
    assert player.buttons == ["Review", "Share", "See Results"]
    player.press("Share")
    assert QApplication.clipboard().text().splitlines()[1].startswith("🥈 Silver · Score")


def test_it_opens_on_a_game_that_the_player_chose(player):
    player.keys("Ctrl+3", "Ctrl+D")
    assert player.dialog.games.rules == player.record.rules


@pytest.mark.parametrize(
    ("days_played", "told"),
    [
        (range(1, 13), "A bronze trophy · Silver trophy at 20 days"),
        (range(1, 25), "A silver trophy · Gold trophy at 31 days"),
        (range(2, 25), "A silver trophy"),
        (range(1, 3), ""),
    ],
)
def test_the_month_names_only_a_trophy_that_is_within_reach(player, travel, days_played, told):
    travel("UTC", 2027, 3, 24 if len(days_played) > 2 else 30, 12, 0)
    games = [record(origin=Daily(date(2027, 3, day), True)) for day in days_played]
    player.controller.archive.save(player.record, put_away=games)
    player.keys("Ctrl+D")
    assert player.dialog.month.detail.text() == told


def test_a_past_day_is_practice(player):
    player.keys("Ctrl+2", "Ctrl+D")
    player.dialog.calendar.setSelectedDate(qt_date(past := today() - ONE_DAY))
    player.press("Practise")
    player.wait_until(lambda: player.record.day)
    assert player.position == daily_deal(GOLF, past)
    assert player.play_screen.shown.status.notes == ("King and Ace do not join", "Practice")
    player.win()
    assert player.desktop.session.leaderboard.results() == {}


@pytest.mark.parametrize("action", [Do.HINT, Do.REWIND, Do.REVIEW, Do.COPY_BOARD, Do.SAVE_AS])
def test_help_is_asked_about_first_and_marks_the_result(launch, action):
    player = launch(show_light=True)
    begin(player)
    player.keys("d")
    player.think()
    player.window.do[action].trigger()
    player.press("Cancel")
    assert (player.record.hints, player.state.light) == (0, None)
    player.window.do[action].trigger()
    player.press("Use Help")
    player.wait_until(lambda: player.record.hints == 1)


@pytest.fixture
def travel(monkeypatch):
    """Sets the zone, and the time on its clocks."""
    if not hasattr(time, "tzset"):
        pytest.skip("needs a settable time zone")

    def to(zone, *moment):
        monkeypatch.setenv("TZ", zone)
        time.tzset()
        now = time.mktime((*moment, 0, 0, 0, -1))
        monkeypatch.setattr(time, "time", lambda: now)

    yield to
    monkeypatch.undo()
    time.tzset()


def open_todays_deal(player):
    player.desktop.show(Request(daily=True))
    player.wait_until(lambda: player.record.day == today())


@pytest.mark.parametrize("zone", ["<+14>-14", "<-11>11"])
def test_across_midnight_the_result_belongs_to_the_date_dealt(player, travel, zone):
    travel(zone, 2027, 3, 1, 23, 59)
    open_todays_deal(player)
    assert player.position == daily_deal(GOLF, date(2027, 3, 1))
    travel(zone, 2027, 3, 2, 0, 4)
    player.win()
    assert list(player.desktop.session.leaderboard.results()) == [(GOLF, date(2027, 3, 1))]


def test_monday_morning_and_tuesday_evening_are_a_streak_which_the_toolbar_shows(launch, travel):
    shown = []
    for day, hour in ((1, 8), (2, 19)):
        travel("<-08>8", 2027, 3, day, hour, 0)
        player = launch()
        daily = player.window.do[Do.DAILY]
        shown.append(daily.toolTip())
        open_todays_deal(player)
        player.win()
        shown.append(daily.toolTip())
    assert shown == [
        "Today’s deal is still to play. Streak: 0 days",
        "Today’s deal is played. Streak: 1 day",
        "Today’s deal is still to play. Streak: 1 day",
        "Today’s deal is played. Streak: 2 days",
    ]
    assert daily.iconText() == "Daily · 2"
    assert [game["day"] for game in entries(player.controller.archive)] == [
        "2027-03-01",
        "2027-03-02",
    ]


def test_after_hints_and_a_reset_the_days_deal_is_practice(player):
    begin(player)
    player.keys("h")
    player.press("Use Help")
    player.keys("Ctrl+I")
    player.dialog.game.setCurrentText("All games")
    player.press("Reset…")
    player.press("Reset")
    player.wait_until(lambda: not player.record.day)
    open_todays_deal(player)
    assert not player.record.ranked


def test_a_game_that_is_saved_again_as_a_reset_ends_does_not_come_back(player, folders):
    begin(player)
    player.keys("Ctrl+I")
    kept = transfer.reset(folders, lambda *_: None)
    player.controller.archive.save(player.record)  # as its running clock does now and then
    assert player.controller.archive.find(dropped := player.record.id)
    player.dialog.transfer._was_reset(None, kept)
    assert player.controller.archive.find(dropped) is None


def test_a_ranked_clock_runs_behind_a_dialog(player):
    begin(player)
    player.do(Do.ABOUT)
    opened_at = player.controller.clock.seconds
    player.wait_until(lambda: player.controller.clock.seconds > opened_at + 0.05)
    assert player.dialog


def test_the_days_deal_is_found_on_another_thread(player, monkeypatch):
    threads, real = set(), days._first_not_lost
    monkeypatch.setattr(days, "_kept_deals", {})
    monkeypatch.setattr(
        days,
        "_first_not_lost",
        lambda *given: threads.add(threading.current_thread()) or real(*given),
    )
    player.keys("Ctrl+D")
    player.dialog.games.setCurrentRow(3)
    player.press("Play Today’s Deal")
    player.wait_until(lambda: player.record.ranked)
    assert player.record.rules.name == "tri-peaks"
    assert threads
    assert threading.main_thread() not in threads


@pytest.mark.parametrize(("place", "first"), [("fr_FR", "Monday"), ("en_US", "Sunday")])
def test_the_week_starts_as_the_locales_does(player, monkeypatch, place, first):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(place))
    player.keys("Ctrl+D")
    assert player.dialog.calendar.firstDayOfWeek() == Qt.DayOfWeek[first]


def test_a_result_waits_across_a_restart_and_then_reaches_the_leaderboard(
    launch, tmp_path, folders
):
    database = f"sqlite:///{tmp_path / 'db'}"
    with serving(database) as server:
        server.call(results_path(), played(seconds=30), server.register("<h1>Quick</h1>"))
    player = launch()
    player.keys("Ctrl+,")
    for name, text in (("server", f"{server.url}/"), ("name", "Tester")):
        QTest.keyClicks(player.dialog.findChild(QLineEdit, name), text)
    player.press("Close")
    begin(player)
    player.win()
    player.keys("Ctrl+D")
    assert "waiting to be sent" in player.dialog.delivery.text()
    player.wait_until(lambda: "cannot be reached" in player.dialog.leaderboard.state.text())
    player = launch()
    with serving(database, port=server.port):
        player.keys("Ctrl+D")
        board = player.dialog.leaderboard
        player.wait_until(lambda: board.state.text() == "2 results. Your place: 2.")
        assert player.dialog.delivery.text() == "It is on the leaderboard."
        assert board.table.topLevelItem(0).text(1) == "<h1>Quick</h1>"
        board.filter.setCurrentText("With hints")
        player.wait_until(lambda: board.state.text().startswith("0 results."))
    assert os.name == "nt" or folders.tokens.stat().st_mode & 0o777 == 0o600


@contextmanager
def odd_server(status, body, headers=()):
    """Registers anyone, and gives every other request this answer; with no status, none at all."""
    seen, done = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            seen.append((self.path, self.headers.get("Authorization")))
            new = self.path == "/v1/players"
            if not (new or status):
                done.wait()
                return
            self.send_response(201 if new else status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(
                json.dumps({"token": f"t{server.server_port}"}).encode() if new else body
            )

        do_GET = do_POST = answer  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", seen
        finally:
            done.set()
            server.shutdown()


ODD_ANSWERS = {
    "silence": (None, b""),
    "a web page": (200, b"<html>Sign in</html>"),
    "other JSON": (200, b'{"total": "x", "results": [7]}'),
    "a flood": (200, b" " * 3_000_000),
    "trouble": (500, b""),
}


@pytest.mark.parametrize("answer", ODD_ANSWERS.values(), ids=ODD_ANSWERS)
def test_an_odd_server_blocks_nothing_and_is_tried_again(launch, monkeypatch, answer):
    monkeypatch.setattr(http_sender, "TIME_OUT_MS", 400)
    with odd_server(*answer) as (url, seen):
        player = launch(server=url, name="Tester")
        begin(player)
        player.win()
        player.keys("Ctrl+D")
        player.wait_until(lambda: "cannot be reached" in player.dialog.leaderboard.state.text())
        player.wait_until(lambda: sum(bool(token) for _, token in seen) >= 3)
        assert result(player).delivery is Delivery.WAITING


@pytest.mark.parametrize("status", [409, 422])
def test_a_refusal_ends_the_tries_and_the_player_is_told_why(launch, monkeypatch, status):
    monkeypatch.setattr(leaderboard_client, "utc_today", lambda _: today())
    with odd_server(status, b'{"detail": "not today"}') as (url, seen):
        player = launch(server=url, name="Tester")
        begin(player)
        player.win()
        player.wait_until(lambda: "not accepted: not today" in player.message)
        asked = len(seen)
        player = launch()
        assert sends_nothing(player)
        assert (result(player).refusal, len(seen)) == ("not today", asked)


def test_the_token_goes_only_to_the_server_that_issued_it(launch):
    with (
        odd_server(500, b"") as (other, seen_by_other),
        odd_server(307, b"", [("Location", f"{other}/elsewhere")]) as (url, seen),
    ):
        player = launch(server=url, name="Tester")
        begin(player)
        player.win()
        player.wait_until(lambda: f"leads on to {other}" in player.message)
        assert seen_by_other == []
        player.controller.change_settings(server=other)
        player.wait_until(lambda: len(seen_by_other) >= 2)
    assert {token for _, token in seen} & {token for _, token in seen_by_other} == {None}


def posts(seen):
    return sum(bool(token) for _, token in seen)


def test_a_result_that_an_older_server_finds_early_is_sent_again(launch, monkeypatch):
    monkeypatch.setattr(leaderboard_client, "utc_today", lambda _: today() - ONE_DAY)
    with odd_server(422, b'{"detail": "that day is not open"}') as (url, seen):
        player = launch(server=url, name="Tester")
        begin(player)
        player.win()
        player.wait_until(lambda: posts(seen) >= 2)
        assert result(player).delivery is Delivery.WAITING


@pytest.mark.parametrize("wait", ["3600", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_a_server_that_asks_to_be_left_alone_is(launch, wait):
    with odd_server(429, b"", [("Retry-After", wait)]) as (url, seen):
        player = launch(server=url, name="Tester")
        client = player.desktop.session.leaderboard
        begin(player)
        player.win()
        player.wait_until(client._hold.isActive)
        assert sends_nothing(player)
        assert posts(seen) == 1
        assert client._hold.remainingTime() > 3_000_000


def test_a_daily_result_is_in_the_history_with_its_date(player):
    begin(player)
    player.win()
    [game] = entries(player.controller.archive)
    assert (game["level"], game["day"], game["ranked"]) == ("daily", str(today()), True)


@pytest.mark.parametrize("keys", ["Ctrl+1", "Ctrl+5"])
def test_the_screen_opens_on_the_game_on_the_table(player, keys):
    player.keys(keys, "Ctrl+D")
    assert player.dialog.games.rules == player.record.rules


@pytest.mark.parametrize("year", ["2025", "0"])
def test_typing_a_year_and_enter_starts_no_game(player, qtbot, year):
    player.keys("Ctrl+D")
    dialog = player.dialog
    dialog.calendar.findChild(QToolButton, "qt_calendar_yearbutton").click()
    field = dialog.calendar.findChild(QSpinBox)
    field.selectAll()
    qtbot.keyClicks(field, year + "\r")
    assert dialog.isVisible()
    assert dialog.calendar.yearShown() == (int(year) or today().year)
