import json
import os
import threading
import time
from contextlib import contextmanager
from datetime import UTC, date, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PySide6.QtNetwork import QNetworkAccessManager
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from aiar_desktop import solve
from aiar_desktop.daily.days import ONE_DAY, daily_deal, today
from aiar_desktop.engine.games import GOLF
from aiar_desktop.model import http, leaderboard_client
from aiar_desktop.model.request import Request
from aiar_desktop.profile.dailies import Delivery
from aiar_desktop.ui.daily.calendar import qt_date
from aiar_desktop.ui.shell.actions import Do
from tests.support.boards import careless_game
from tests.support.records import entries
from tests.support.servers import played, results_path, serving


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(leaderboard_client, "FIRST_RETRY_MS", 50)


def begin(player):
    player.keys("Ctrl+D")
    player.press("Play Today's Deal")
    player.controller.clock.set(75)


def result(player, day=None):
    return player.desktop.client.results().get((GOLF, day or today()))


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
    player.press("Daily")
    assert player.dialog.streak.text() == "Streak: 1 day"
    assert player.dialog.delivery.text() == "It is kept on this computer."
    assert not player.dialog.grab().isNull()
    player.press("Copy Result")
    line = QApplication.clipboard().text()
    assert line.startswith(f"Daily Golf, {today()}: Score {player.position.score} · 1:")
    assert line.endswith("cleared · no hints")
    player.press("Close")
    player.keys("Ctrl+2")
    assert player.game == other
    assert player.desktop.findChildren(QNetworkAccessManager) == []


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
    assert player.play_screen.status.note.text() == "Practice"
    player.win()
    assert (result(player).score, result(player).won) == (score, False)


def test_a_past_day_is_practice(player):
    player.keys("Ctrl+D")
    player.dialog.calendar.setSelectedDate(qt_date(past := today() - ONE_DAY))
    player.press("Practise")
    assert (player.position, player.play_screen.status.note.text()) == (
        daily_deal(GOLF, past),
        "Practice",
    )
    player.win()
    assert player.desktop.client.results() == {}


@pytest.mark.parametrize("action", [Do.HINT, Do.REWIND, Do.REVIEW, Do.COPY_BOARD, Do.SAVE_AS])
def test_help_is_asked_about_first_and_marks_the_result(launch, action):
    player = launch(show_light=True)
    begin(player)
    player.keys("d")
    player.wait_until(lambda: player.coach.adviser.solution)
    player.window.do[action].trigger()
    player.press("Cancel")
    assert (player.record.hints, player.coach.light) == (0, None)
    player.window.do[action].trigger()
    player.press("Use Help")
    player.wait_until(lambda: player.record.hints == 1)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs a settable time zone")
@pytest.mark.parametrize("zone", ["<+14>-14", "<-11>11"])
def test_across_midnight_the_result_belongs_to_the_date_dealt(player, zone):
    now = datetime(2027, 3, 1, 23, 59, tzinfo=UTC).timestamp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        patch.setattr(time, "time", lambda: now)
        player.desktop.show(Request(daily=True))
        assert player.position == daily_deal(GOLF, date(2027, 3, 1))
        now += 300
        player.win()
        assert list(player.desktop.client.results()) == [(GOLF, date(2027, 3, 1))]
    time.tzset()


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
    monkeypatch.setattr(http, "TIME_OUT_MS", 400)
    with odd_server(*answer) as (url, seen):
        player = launch(server=url, name="Tester")
        begin(player)
        player.win()
        player.keys("Ctrl+D")
        player.wait_until(lambda: "cannot be reached" in player.dialog.leaderboard.state.text())
        player.wait_until(lambda: sum(bool(token) for _, token in seen) >= 3)
        assert result(player).delivery is Delivery.WAITING


@pytest.mark.parametrize("status", [409, 422])
def test_a_refusal_ends_the_tries_and_the_player_is_told_why(launch, status):
    with odd_server(status, b'{"detail": "not today"}') as (url, seen):
        player = launch(server=url, name="Tester")
        begin(player)
        player.win()
        player.wait_until(lambda: "not accepted: not today" in player.message)
        asked = len(seen)
        player = launch()
        QTest.qWait(150)
        assert (result(player).refusal, len(seen)) == ("not today", asked)


def test_the_token_goes_only_to_the_server_that_issued_it(launch):
    with (
        odd_server(500, b"") as (other, seen_by_other),
        odd_server(307, b"", [("Location", f"{other}/elsewhere")]) as (url, seen),
    ):
        player = launch(server=url, name="Tester")
        begin(player)
        player.win()
        player.wait_until(lambda: sum(bool(token) for _, token in seen) >= 2)
        assert seen_by_other == []
        player.controller.preferences.change(server=other)
        player.wait_until(lambda: len(seen_by_other) >= 2)
    assert {token for _, token in seen} & {token for _, token in seen_by_other} == {None}


def test_a_daily_result_is_in_the_history_with_its_date(player):
    begin(player)
    player.win()
    [game] = entries(player.controller.archive)
    assert (game["level"], game["day"], game["ranked"]) == ("daily", str(today()), True)
