import threading

from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.model.request import Request
from aiar_desktop.profile.exchange import reading, writing
from tests.support.boards import DATA
from tests.support.records import entries, record


def test_export_reset_and_import_bring_the_history_back(player, statistics, tmp_path):
    path, before = tmp_path / "mine.json", entries(player.controller.archive)
    statistics.transfer.export_json()
    player.dialog.selectFile(str(path))
    player.dialog.accept()
    player.wait_until(lambda: not statistics.transfer.busy)
    statistics.game.setCurrentText("All games")
    player.press("Reset…")
    assert len(entries(player.controller.archive)) == 3
    player.press("Reset")
    player.wait_until(lambda: not statistics.transfer.busy)
    assert "before-reset" in player.dialog.text()
    player.press("OK")
    assert entries(player.controller.archive) == []
    statistics.transfer.import_file(path)
    player.wait_until(lambda: "2 of 3 won" in statistics.overview.wins.accessibleName())
    assert [game["id"] for game in entries(player.controller.archive)] == [
        game["id"] for game in before
    ]


def test_an_import_runs_on_another_thread_and_cancel_adds_nothing(
    player, statistics, tmp_path, monkeypatch
):
    path, reached, cancelled = tmp_path / "mine.json", threading.Event(), threading.Event()
    games = [game | {"id": game["id"][::-1]} for game in entries(player.controller.archive)]
    with path.open("w") as file:
        writing.write_json(games, [], file)
    real = reading._row
    monkeypatch.setattr(
        reading, "_row", lambda game: (reached.set(), cancelled.wait(), real(game))[2]
    )
    statistics.transfer.import_file(path)
    player.wait_until(reached.is_set)
    player.press("Cancel")
    player.desktop.show(Request(game="golf"))  # a second launch must not wait for it
    assert statistics.isVisible()
    cancelled.set()
    player.wait_until(lambda: not statistics.transfer.busy)
    assert (player.dialog, len(entries(player.controller.archive))) == (statistics, 3)


def test_resetting_one_game_leaves_the_others_and_the_game_on_the_table(player):
    archive = player.controller.archive
    archive.save(player.record, put_away=[record(), record(rules=GOLF)])
    player.click(player.position.legal_moves[0])
    mine = player.record.id
    player.keys("Ctrl+I")
    statistics = player.dialog
    statistics.game.setCurrentText("Golf")
    player.press("Reset…")
    player.press("Reset")
    player.wait_until(lambda: not statistics.transfer.busy)
    assert [(game["game"], game["outcome"]) for game in entries(archive)] == [
        ("all-in-a-row", "won"),
        ("all-in-a-row", "playing"),
    ]
    assert player.record.id == mine


def test_an_unexpected_error_in_import_leaves_statistics_able_to_close(
    player, statistics, qtbot, monkeypatch
):
    monkeypatch.setattr(reading, "count_entries", lambda *_: 1 / 0)
    with qtbot.captureExceptions() as errors:
        statistics.transfer.import_file(DATA / "history-3.json")
        player.wait_until(lambda: errors)
    statistics.reject()
    assert (errors[0][0], statistics.isVisible()) == (ZeroDivisionError, False)
