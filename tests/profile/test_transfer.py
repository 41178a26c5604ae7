import csv
import json
import sqlite3
from dataclasses import replace
from datetime import date

import pytest

from aiar_desktop import read_board
from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, GOLF, TRI_PEAKS
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.exchange import json_stream, transfer, writing
from aiar_desktop.profile.origin import Daily, Imported
from aiar_desktop.profile.puzzles import numbered_puzzle, player_rating
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.statistics.dailies import day_results
from aiar_desktop.profile.store.games_file import cause_of
from aiar_desktop.profile.store.rows import Delivery
from tests.support.boards import DATA
from tests.support.records import entries, exported, imported, level_figures, no_progress, record


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_history_moves_to_a_new_computer_without_duplicates(archive, other, path, encoding):
    second = record(False)
    games = [
        record(seconds=12.5),
        record(False, rules=GOLF),
        record(origin=Imported()),
        *(record(rules=TRI_PEAKS, level=level) for level in (Level.EASY, Level.HARD)),
        replace(
            second, origin=DealCode(second.rules, Level.EASY, 1, 2), detours=(second.game.line[:9],)
        ),
        numbered_puzzle(5).given_up(),
    ]
    for each in games:
        archive.save(each)
    text = json.dumps(json.loads(exported(archive, path).read_text()), indent=2, sort_keys=True)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert [imported(other, path), imported(other, path)] == [(6, 1, 0, []), (0, 0, 7, [])]
    for each in games:
        arrived = other.find(each.id)
        assert (arrived.game, arrived.origin, arrived.detours) == (
            each.game,
            each.origin,
            each.detours,
        )
    assert other.games_file.read(player_rating) == archive.games_file.read(player_rating) < 600


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["KH", "KS"]}, "move 2: KS is covered"),
        ({"outcome": "lost"}, "'outcome' has an impossible value"),
        ({"seconds": float("nan")}, "'seconds'"),
        ({"seconds": "N/A"}, "'seconds'"),
        ({"hints": 10**30}, "'hints'"),
        ({"id": "=cmd()"}, "'id'"),
        ({"started": "0001-01-01"}, "'started'"),
        ({"board": None}, "'board' has an impossible value"),
        ({"moves": [None]}, "'moves' has an impossible value"),
        ({"level": "brutal"}, "'level' has an impossible value"),
        ({"game": "golf"}, "'game' has an impossible value"),
    ],
)
def test_an_impossible_game_is_named_and_the_others_are_added(archive, other, path, change, cause):
    for _ in range(2):
        archive.save(record())
    export = json.loads(exported(archive, path).read_text())
    export["games"][0] |= change
    path.write_text(json.dumps(export))
    [fault] = map(str, imported(other, path).faults)
    assert fault.startswith("game 1: ")
    assert cause in fault
    assert [game["id"] for game in entries(other)] == [export["games"][1]["id"]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{\n"format', "line 2: not valid JSON"),
        (b"", "line 1: not valid JSON"),
        (b'{"games": [{},\n{}\n{}]}', "line 3: not valid JSON"),
        (b'{"format": "all-in-a-row-history", "version": 1, "games": []}\n{}', "line 2: not valid"),
        (b'{"games": ' + b"[" * 100_000, "line 1: not valid JSON"),
        (b"[]", "not a history"),
        (b'{"format": "all-in-a-row-history", "version": 1, "games": 7}', "not a history"),
        (b'{"format": "all-in-a-row-history", "version": 2, "games": [{}]}', "newer version"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_other_files_are_refused_with_their_cause(archive, path, data, cause):
    path.write_bytes(data)
    with pytest.raises(PhrasedError, match=cause):
        imported(archive, path)


def test_a_file_over_the_limit_is_refused_unread(archive, path, monkeypatch):
    monkeypatch.setattr(transfer, "LARGEST_IMPORT_MB", 1)
    monkeypatch.delattr(transfer, "reading")
    path.write_bytes(b" " * 1_000_001)
    with pytest.raises(PhrasedError, match="larger than 1 MB"):
        imported(archive, path)


def test_an_import_onto_a_full_disk_fails_and_says_so(archive, other, path, full_disk):
    for _ in range(40):
        archive.save(record())
    with full_disk(), pytest.raises(sqlite3.Error) as caught:
        imported(other, exported(archive, path))
    assert (str(cause_of(caught.value, path)), entries(other)) == ("the disk is full", [])


def test_a_reset_that_is_stopped_at_any_point_changes_nothing(archive, folders):
    for _ in range(3):
        archive.save(record())
    for allowed in range(99):
        calls = iter(range(allowed))
        try:
            transfer.reset(folders, lambda *_, calls=calls: (next(calls, None) is None) and 1 / 0)
        except ZeroDivisionError:
            assert (len(entries(archive)), list(folders.backups.glob("*reset*"))) == (3, [])
        else:
            break
    assert (allowed > 3, entries(archive)) == (True, [])


def test_text_stays_text_in_a_spreadsheet(archive, path):
    for name in ("=1+1", "123e45"):
        archive.save(record(id=name))
    with exported(archive, path, writing.write_csv).open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["id"] for row in rows] == ["'=1+1", "'123e45"]
    assert read_board(rows[0]["board"]) == record().game.start


def test_a_win_takes_the_place_of_its_own_unfinished_copy_for_good(archive, other, path):
    archive.save(won := record())
    other.save(begun := Record(won.game.at(3), won.origin, id=won.id, started=won.started))
    assert imported(other, exported(archive, path)) == (1, 0, 0, [])
    other.save(begun.given_up())
    assert other.find(won.id).outcome is Outcome.WON


def test_a_daily_is_sent_only_by_the_computer_that_it_was_played_on(archive, other, path):
    def after_reset_and_import(computer):
        imported(computer, transfer.reset(computer.games_file.folders, no_progress))
        [result] = day_results(computer.games_file, "https://example.org").values()
        return result.delivery

    archive.save(record(origin=Daily(date(2026, 12, 25), ranked=True)))
    imported(other, exported(archive, path))
    assert after_reset_and_import(other) is Delivery.ELSEWHERE
    assert after_reset_and_import(archive) is Delivery.WAITING


def test_a_deal_that_is_won_in_two_histories_is_new_only_the_first_time(archive, folders):
    archive.save(record())
    copy = transfer.reset(folders, no_progress)
    archive.save(record())
    imported(archive, copy)
    easy = level_figures(archive, ALL_IN_A_ROW, "easy")
    assert (easy.totals.won, easy.streak) == (2, 1)
    assert [game["repeat"] for game in entries(archive)] == [False, True]


def test_unknown_fields_are_passed_over_whatever_they_hold(archive, other, path):
    archive.save(record())
    export = json.loads(exported(archive, path).read_text())
    export["app"] = {"version": "0.3", "sample": export["games"][0] | {"id": "0" * 32}}
    export["games"][0]["notes"] = {"format": "text", "games": [{}]}
    path.write_text(json.dumps(export))
    assert imported(other, path) == (1, 0, 0, [])


def test_a_variant_survives_export_and_the_usual_rules_are_not_written(archive, other, path):
    games = [record(rules=rules) for rules in (GOLF, GOLF.with_variant("wrap"))]
    for each in games:
        archive.save(each)
    assert [game.get("variant") for game in entries(archive)] == [None, "wrap"]
    imported(other, exported(archive, path))
    assert [other.find(each.id).code for each in games] == [each.code for each in games]


def test_a_second_try_at_a_puzzle_does_not_come_back_as_skipped(archive, other, path):
    archive.save(retried := replace(numbered_puzzle(1), repeat=True).given_up())
    imported(other, exported(archive, path))
    assert (other.find(retried.id).skipped, other.find(retried.id).repeat) == (False, True)


def test_whole_numbers_may_be_written_with_a_point(archive, path):
    path.write_text(json.dumps(json.loads((DATA / "history-2.json").read_text(), parse_int=float)))
    assert imported(archive, path) == (9, 2, 0, [])


def test_resets_own_copy_comes_back_though_one_game_in_it_is_damaged(archive, folders):
    archive.save(record(), [spoilt := record()])
    spoil = "UPDATE games SET moves = 'ZZ' WHERE id = ?"
    archive.games_file.write(spoil, lambda games: games.execute(spoil, (spoilt.id,)))
    merged = imported(archive, transfer.reset(folders, no_progress))
    assert (merged.games, len(merged.faults)) == (1, 1)


def test_a_file_is_read_the_same_wherever_its_pieces_end(archive, path, monkeypatch):
    monkeypatch.setattr(json_stream, "_LONGEST_VALUE", 3001)
    text = (DATA / "history-3.json").read_text()
    path.write_text(text[:-900])
    with pytest.raises(PhrasedError, match=f"line {text[:-900].count(chr(10)) + 1}: not valid"):
        imported(archive, path)
    assert entries(archive) == []
    assert imported(archive, DATA / "history-3.json") == (13, 4, 0, [])


def test_an_open_ranked_game_is_not_exported_since_its_board_shows_its_stock(archive, path):
    won = record(rules=GOLF)
    begun = Record(won.game.at(0), Daily(date(2026, 12, 25), True)).moved(won.game.at(2), False)
    archive.save(begun)
    for write in (writing.write_json, writing.write_csv):
        assert begun.id not in exported(archive, path, write).read_text()
    archive.save(begun.given_up())
    assert begun.id in exported(archive, path).read_text()


def test_help_with_the_same_cards_under_other_rules_marks_the_ranked_game(archive):
    deal = record(rules=GOLF).game.at(0)
    archive.save(daily := Record(deal, Daily(date(2026, 12, 25), True)))
    wrapping = replace(deal.start, rules=GOLF.with_variant("wrap"))
    assert archive.competing_on(wrapping).id == daily.id
    archive.save(record(), helped=wrapping)
    assert archive.find(daily.id).hints == 1


@pytest.mark.parametrize("only", ["all-in-a-row", "golf", "puzzle"])
def test_resetting_one_game_keeps_the_others_and_every_game_in_progress(archive, folders, only):
    games = {
        "all-in-a-row": record(),
        "golf": record(rules=GOLF),
        "puzzle": numbered_puzzle(5).given_up(),
        "in progress": record(False, outcome=Outcome.PLAYING, ended=None),
    }
    for each in games.values():
        archive.save(each)
    kept = transfer.reset(folders, no_progress, only)
    assert {name for name, each in games.items() if not archive.find(each.id)} == {only}
    imported(archive, kept)
    assert archive.find(games[only].id)
