import threading

from aiar_desktop.model.request import Request
from aiar_desktop.profile.exchange import reading, writing
from tests.support.records import entries


def test_export_reset_and_import_bring_the_history_back(player, statistics, tmp_path):
    path, before = tmp_path / "mine.json", entries(player.controller.archive)
    statistics.transfer.export_json()
    player.dialog.selectFile(str(path))
    player.dialog.accept()
    player.wait_until(lambda: not statistics.transfer.busy)
    player.press("Reset…")
    assert len(entries(player.controller.archive)) == 3
    player.press("Reset")
    player.wait_until(lambda: not statistics.transfer.busy)
    assert "before-reset" in player.dialog.text()
    player.press("OK")
    assert entries(player.controller.archive) == []
    statistics.transfer.import_file(path)
    player.wait_until(lambda: "1 of 2 won" in statistics.overview.headlines.rate.accessibleName())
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
