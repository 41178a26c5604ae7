from threading import Event

from aiar_desktop.model.request import Request
from aiar_desktop.profile.exchange import reading
from aiar_desktop.profile.puzzles import numbered_puzzle
from aiar_desktop.ui.shell.actions import Do
from tests.support.records import exported, record


def importing(player, path):
    player.do(Do.STATISTICS)
    transfer = player.dialog.transfer
    transfer.import_file(path)
    return transfer


def test_the_report_tells_games_from_puzzles_and_names_what_is_damaged(player, other, path):
    for each in (record(), record(hints=777), record(), numbered_puzzle(5).given_up()):
        other.save(each)
    path.write_text(exported(other, path).read_text().replace('"hints": 777', '"hints": -1'))
    transfer = importing(player, path)
    player.wait_until(lambda: not transfer.busy)
    assert player.dialog.text().startswith("2 games were added. 1 puzzle was added.")
    assert player.dialog.text().endswith("Game 2: 'hints' has an impossible value.")


def test_the_table_catches_up_with_a_game_that_was_won_elsewhere(player, other, path):
    won = record()
    player.deal(won.code)
    player.play(won.game.moves[:2])
    other.save(player.record.moved(won.game, took_back=False))
    transfer = importing(player, exported(other, path))
    player.wait_until(lambda: not transfer.busy)
    assert player.position.is_won


def test_a_second_launch_waits_for_an_import_and_says_so(player, other, path, monkeypatch):
    other.save(record())
    go_on, real = Event(), reading._row
    monkeypatch.setattr(reading, "_row", lambda entry: go_on.wait(10) and real(entry))
    transfer = importing(player, exported(other, path))
    player.desktop.show(Request(game="golf"))
    assert "opens when you close Statistics" in player.dialog.labelText()
    go_on.set()
    player.wait_until(lambda: not transfer.busy)
    assert player.dialog.text().startswith("1 game was added.")
    while player.dialog:
        player.dialog.reject()
    player.wait_until(lambda: player.record.rules.name == "golf")
