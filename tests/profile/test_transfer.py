import csv
import json
import sqlite3
from dataclasses import replace

import pytest

from aiar_desktop import read_board
from aiar_desktop.engine.games import GOLF, TRI_PEAKS
from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.exchange import transfer, writing
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.origin import Imported
from aiar_desktop.profile.puzzles import numbered_puzzle, player_rating
from aiar_desktop.profile.store.games_file import cause_of
from tests.support.boards import DATA
from tests.support.records import entries, exported, imported, opened, record


@pytest.fixture
def archive(folders):
    with opened(folders) as result:
        yield result


@pytest.fixture
def other(tmp_path):
    with opened(Folders.under(tmp_path / "another computer")) as result:
        yield result


@pytest.fixture
def path(tmp_path):
    return tmp_path / "history.json"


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


def test_a_version_1_export_is_imported_whole_and_its_fields_keep_their_meaning(archive):
    stored = json.loads((DATA / "history-1.json").read_text())["games"]
    assert imported(archive, DATA / "history-1.json") == (3, 0, 0, [])
    finished = [game for game in stored if game["outcome"] != "playing"]
    assert [{name: game[name] for name in stored[0]} for game in entries(archive)] == finished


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
        (b"[]", "not a history"),
        (b'{"format": "all-in-a-row-history", "version": 1, "games": 7}', "not a history"),
        (b'{"format": "all-in-a-row-history", "version": 2, "games": [{}]}', "newer version"),
    ],
)
def test_other_files_are_refused_with_their_cause(archive, path, data, cause):
    path.write_bytes(data)
    with pytest.raises(PhrasedError, match=cause):
        imported(archive, path)


def test_a_file_over_the_limit_is_refused_unread(archive, path, monkeypatch):
    monkeypatch.setattr(transfer, "LARGEST_IMPORT_MB", 1)
    monkeypatch.delattr(transfer, "decode")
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
