import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from queue import SimpleQueue
from threading import Event
from unittest.mock import Mock

import pytest

from aiar_desktop.games.one_pile.rules import GOLF
from aiar_desktop.profile.exchange import transfer
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.store import backups, database
from aiar_desktop.profile.store.schema import NEWEST_CHECKSUM
from aiar_desktop.profile.tokens import Tokens
from tests.support.boards import DATA
from tests.support.records import entries, no_progress, opened, record


def save_games(folders, count):
    with opened(folders) as archive:
        for _ in range(count):
            archive.save(record())


def saved(folders):
    with opened(folders) as archive:
        return len(entries(archive))


@pytest.fixture
def first_version(tmp_path):
    return Folders.under(shutil.copytree(DATA / "profile-1", tmp_path / "old"))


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
        archive.save(record())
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


def test_a_backups_game_is_not_resumed_over_later_play(folders, monkeypatch):
    early = record()
    with opened(folders) as archive:
        archive.save(early)
    [backup] = folders.backups.iterdir()
    stale = backup.read_bytes()
    with opened(folders) as archive:
        archive.save(replace(early, undos=7))
    for each in folders.backups.iterdir():
        each.write_bytes(stale)

    connect = database._connect

    def all_but_the_live_file(path, *options):
        if path == folders.games and locked:
            raise PermissionError
        return connect(path, *options)

    locked = True
    monkeypatch.setattr(database, "_connect", all_but_the_live_file)
    with opened(folders) as archive:
        assert len(entries(archive)) == 1
        archive.save(archive.in_slot(early.slot) or record())
        locked = False
        assert archive.games_file.flush()
        assert archive.find(early.id).undos == 7


def test_a_newer_versions_database_is_not_touched(folders):
    save_games(folders, 1)
    with closing(sqlite3.connect(folders.games)) as games:
        games.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in folders.data.rglob("*") if path.is_file()}
    with opened(folders) as archive:
        archive.save(mine := record(rules=GOLF))
        assert archive.in_slot("golf") == mine
        assert "newer version" in str(archive.games_file.notices[0])
        assert archive.games_file.problem
    assert {path: path.read_bytes() for path in folders.data.rglob("*") if path.is_file()} == before


def test_games_wait_while_the_disk_is_full(folders, full_disk):
    with opened(folders) as archive:
        with full_disk():
            archive.games_file.read(
                lambda games: games.execute("PRAGMA max_page_count = 1").fetchall()
            )
            for _ in range(40):
                archive.save(last := record())
            assert str(archive.games_file.problem) == "the disk is full"
            assert archive.in_slot("all-in-a-row") == last
        assert archive.games_file.flush()
        assert archive.games_file.problem is None
    assert saved(folders) == 40


@contextmanager
def as_a_plain_user():
    """To the superuser, no file is read-only. Yields a profile that such a user can reach."""
    superuser = hasattr(os, "geteuid") and os.geteuid() == 0
    if superuser:
        os.seteuid(65534)
    try:
        with tempfile.TemporaryDirectory() as home:
            yield Folders.under(Path(home))
    finally:
        if superuser:
            os.seteuid(0)


def test_saving_resumes_when_a_database_that_was_read_only_at_launch_is_made_writable(folders):
    save_games(folders, 1)  # and with that, all that it needs has been imported
    games = [record() for _ in range(3)]
    with as_a_plain_user() as plain:
        with opened(plain) as archive:
            archive.save(games[0])
        plain.games.chmod(0o444)
        with suppress(PermissionError), plain.games.open("r+b"):
            pytest.skip("no file is read-only here, as under Wine for the superuser")
        with opened(plain) as archive:
            archive.save(games[1])
            assert "cannot be written" in str(archive.games_file.problem)
            plain.games.chmod(0o644)
            archive.save(games[2])
            assert archive.games_file.problem is None
        assert saved(plain) == 3


ANOTHER_PROGRAM = """
import sqlite3, sys
games = sqlite3.connect(sys.argv[1])
games.execute("BEGIN IMMEDIATE")
print("locked", flush=True)
sys.stdin.readline()
games.close()
"""


def test_no_move_is_lost_to_another_programs_lock(folders, tmp_path):
    command = [sys.executable, "-c", ANOTHER_PROGRAM, folders.games]
    with opened(folders) as archive:
        archive.save(record())
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
            other.stdout.readline()
            archive.save(record())
            assert (len(entries(archive)), bool(archive.games_file.problem)) == (2, True)
            other.communicate()
        for _ in range(30):
            archive.save(record())
        # Another process sees only what a kill would leave.
        listed = subprocess.check_output(
            [sys.executable, "-m", "aiar_desktop", "history", "--json"]
        )
    assert len(listed.splitlines()) == 32


KILLED_AFTER_FIVE_GAMES = """
import os
from aiar_desktop.profile.folders import Folders
from tests.support.records import opened, record
with opened(Folders.of_user()) as archive:
    for _ in range(5):
        archive.save(record())
    os._exit(0)
"""


def test_a_profile_on_a_windows_share_gets_an_address_that_sqlite_takes():
    uri = database.uri_of(PureWindowsPath(r"\\server\share\a b\games.sqlite"), "mode=ro")
    assert uri == "file:////server/share/a%20b/games.sqlite?mode=ro"


def test_games_wait_while_the_folder_cannot_be_made(folders):
    folders.data.parent.touch()
    with opened(folders) as archive:
        archive.save(record())
        assert archive.games_file.problem
        assert len(entries(archive)) == 1
        folders.data.parent.unlink()
    assert saved(folders) == 1


def test_reset_keeps_a_backup_that_later_ones_do_not_push_out(folders):
    save_games(folders, 2)
    with opened(folders) as archive:
        kept = transfer.reset(folders, no_progress)
        assert entries(archive) == []
    for _ in range(6):
        save_games(folders, 1)
    shutil.copy(kept.with_suffix(".sqlite"), folders.games)
    assert saved(folders) == 2


def test_games_since_the_backup_are_taken_from_a_damaged_database(folders, monkeypatch):
    save_games(folders, 1)
    monkeypatch.setattr(backups, "back_up", lambda _: None)
    with opened(folders) as archive:
        archive.save(spoilt := record())
        archive.save(latest := record())
    with closing(sqlite3.connect(folders.games)) as games, games:
        games.execute("UPDATE games SET outcome = 'wan' WHERE id = ?", (spoilt.id,))
        games.execute("DROP INDEX games_by_end")
    with opened(folders) as archive:
        assert (len(entries(archive)), archive.in_slot(latest.slot)) == (2, latest)
        assert "could still be read" in str(archive.games_file.notices[-1])


def test_with_no_backup_nobody_says_that_earlier_play_is_safe(folders):
    subprocess.run([sys.executable, "-c", KILLED_AFTER_FIVE_GAMES], check=True)
    database.remove_side_files(folders.games)
    folders.games.write_bytes(b"Dear diary" * 50)
    with opened(folders) as archive:
        assert ["was damaged" in str(each) for each in archive.games_file.notices] == [True]


@pytest.mark.skipif(os.name == "nt", reason="Windows does not delete an open file")
def test_a_database_that_is_deleted_during_play_is_written_again(folders):
    with opened(folders) as archive:
        archive.save(record())
        shutil.rmtree(folders.data)
        archive.save(record())
    shutil.rmtree(folders.backups)
    assert saved(folders) == 2


def test_a_locked_database_is_not_read_without_its_log(folders):
    subprocess.run([sys.executable, "-c", KILLED_AFTER_FIVE_GAMES], check=True)
    with closing(sqlite3.connect(folders.games)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            database.open_for_reading(folders.games)


def test_a_finished_game_is_never_overwritten_by_its_own_past(folders):
    won = record()
    with opened(folders) as archive:
        archive.save(won)
        archive.save(Record(won.game.at(3), won.origin, id=won.id))
        assert archive.find(won.id) == won


def test_tokens_that_cannot_be_read_just_now_are_not_written_over(folders, monkeypatch):
    Tokens(folders.tokens).put("one", "me", "first")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", Mock(side_effect=PermissionError))
        tokens = Tokens(folders.tokens)
    tokens.put("two", "me", "second")
    assert (tokens.get("two", "me"), Tokens(folders.tokens).get("one", "me")) == ("second", "first")


def test_a_sound_file_is_known_by_its_checksum_without_building_a_schema(folders, monkeypatch):
    save_games(folders, 1)
    monkeypatch.setattr(database, "in_memory", Mock(side_effect=AssertionError))
    with closing(sqlite3.connect(folders.games)) as games:
        assert hex(database.schema_checksum(games)) == hex(NEWEST_CHECKSUM)
    database.open_for_writing(folders.games).close()


def test_each_save_is_put_on_the_disk_at_once_and_never_waits_for_it(archive, folders, monkeypatch):
    synced, disk_is_free = SimpleQueue(), Event()

    def slow_disk(descriptor):
        synced.put(os.fstat(descriptor))
        assert disk_is_free.wait(20)

    monkeypatch.setattr(os, "fsync", slow_disk)
    log = Path(f"{folders.games}-wal")
    archive.save(record())
    assert os.path.samestat(synced.get(timeout=20), log.stat())
    for _ in range(3):
        archive.save(record())  # while the disk is busy
    disk_is_free.set()
    assert synced.get(timeout=20).st_size == log.stat().st_size
