import shutil
import sqlite3
from contextlib import closing

import pytest

from aiar_desktop.engine.games import GOLF
from aiar_desktop.levels.level import Level
from aiar_desktop.profile import database
from aiar_desktop.profile.dailies import day_results
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import SettingsFile, Speed
from tests.support.boards import DATA
from tests.support.records import entries, opened, record


def save_games(folders, count):
    with opened(folders) as archive:
        for _ in range(count):
            archive.save("all-in-a-row", record())


def saved(folders):
    with opened(folders) as archive:
        return len(entries(archive))


@pytest.fixture
def first_version(tmp_path):
    return Folders.under(shutil.copytree(DATA / "profile-1", tmp_path / "old"))


def test_a_stored_version_1_profile_opens_whole(first_version):
    settings = SettingsFile(first_version.settings).load()
    assert (settings.speed, settings.game, settings.level_of(GOLF)) == (
        Speed.FAST,
        "golf",
        Level.RANDOM,
    )
    with opened(first_version) as archive:
        assert [game["outcome"] for game in entries(archive)] == ["won", "lost", "won", "playing"]
        [daily] = day_results(archive.games_file, "").values()
        assert (str(daily.day), daily.won, int(daily.seconds)) == ("2026-12-25", True, 95)
        golf = archive.in_slot("golf")
        assert (golf.game.played, len(golf.game.redo_moves), golf.hints, golf.undos) == (5, 1, 1, 1)
        assert golf.game.start == golf.code.deal()
        assert archive.games_file.notices == []


def test_a_later_version_would_migrate_it(first_version, monkeypatch):
    monkeypatch.setattr(
        database, "MIGRATIONS", [*database.MIGRATIONS, "ALTER TABLE games ADD mood"]
    )
    with closing(database.open_for_reading(first_version.games)) as games:
        assert len(games.execute("SELECT mood FROM games").fetchall()) == 4
    assert saved(first_version) == 4
    assert first_version.games.read_bytes()[63] == len(database.MIGRATIONS)


DAMAGE = {
    "cut off": lambda data: data[: len(data) // 2],
    "a letter in a move": lambda data: data.replace(b"Foundations", b"F\xefundations"),
    "a letter in the schema": lambda data: data.replace(b"redo TEXT", b"rado TEXT"),
    "emptied": lambda data: b"",
    "not a database": lambda data: b"Dear diary" * 50,
    "pages overwritten": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_is_kept_and_the_history_comes_back(folders, damage):
    save_games(folders, 3)
    damaged = damage(folders.games.read_bytes())
    folders.games.write_bytes(damaged)
    with opened(folders) as archive:
        assert len(entries(archive)) == 3
        archive.save("golf", record())
        _, notice = archive.games_file.notices
    assert "back from the latest backup" in str(notice)
    assert (folders.data / "games.damaged-1.sqlite").read_bytes() == damaged
    assert saved(folders) == 4


def test_a_missing_database_comes_back_from_its_backup(folders):
    save_games(folders, 2)
    folders.games.unlink()
    assert saved(folders) == 2


def test_a_damaged_backup_is_passed_over_and_only_five_are_kept(folders):
    for _ in range(7):
        save_games(folders, 1)
    assert len(list(folders.backups.iterdir())) == 5
    for broken in (folders.games, folders.backups / "games-7.sqlite"):
        broken.write_bytes(broken.read_bytes()[:5000])
    assert saved(folders) == 6


def test_a_newer_versions_database_is_not_touched(folders):
    save_games(folders, 1)
    with closing(sqlite3.connect(folders.games)) as games:
        games.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in folders.data.rglob("*") if path.is_file()}
    with opened(folders) as archive:
        archive.save("golf", mine := record())
        assert archive.in_slot("golf") == mine
        assert "newer version" in str(archive.games_file.notices[0])
        assert archive.games_file.problem
    assert {path: path.read_bytes() for path in folders.data.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize(
    ("stop", "allow", "problem"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "the disk is full"),
        ("query_only = ON", "query_only = OFF", "cannot be written"),
    ],
)
def test_games_wait_while_the_disk_refuses_them(folders, stop, allow, problem):
    with opened(folders) as archive:
        file = archive.games_file.read(lambda games: games)
        file.execute(f"PRAGMA {stop}").fetchall()
        for _ in range(20):
            archive.save("golf", last := record())
        assert problem in str(archive.games_file.problem)
        assert archive.in_slot("golf") == last
        file.execute(f"PRAGMA {allow}").fetchall()
        assert archive.games_file.flush()
        assert archive.games_file.problem is None
    assert saved(folders) == 20


def test_games_wait_while_the_folder_cannot_be_made(folders):
    folders.data.parent.touch()
    with opened(folders) as archive:
        archive.save("golf", record())
        assert archive.games_file.problem
        assert len(entries(archive)) == 1
        folders.data.parent.unlink()
    assert saved(folders) == 1


def test_reset_keeps_a_backup_that_later_ones_do_not_push_out(folders):
    save_games(folders, 2)
    with opened(folders) as archive:
        kept = archive.reset()
        assert entries(archive) == []
    for _ in range(6):
        save_games(folders, 1)
    shutil.copy(kept.with_suffix(".sqlite"), folders.games)
    assert saved(folders) == 2
