import itertools
import shutil
import sqlite3
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from random import Random

import pytest

from aiar_desktop.games import RULES
from aiar_desktop.model.session import Session
from aiar_desktop.profile import choosing
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.settings import Settings
from aiar_desktop.profile.statistics.achievements import standings
from aiar_desktop.profile.statistics.dailies import daily_standing, days_played
from aiar_desktop.profile.statistics.figures import totals
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.store import backups, database
from aiar_desktop.profile.tokens import Tokens
from tests.support.boards import DATA
from tests.support.records import entries, opened, record

SEEDS = 10


def with_stored(folders, version):
    shutil.copytree(DATA / f"profile-{version}", folders.data.parent)


def change(folders, script):
    with closing(sqlite3.connect(folders.games)) as games:
        games.executescript(script)


def page_of(folders, name):
    """The bytes of the file that hold the root of that table or index."""
    with closing(sqlite3.connect(folders.games)) as games:
        [(page,)] = games.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,))
    return slice((page - 1) * 4096, page * 4096)


def spoil_a_date_in_its_index(folders):
    data, page = bytearray(folders.games.read_bytes()), page_of(folders, "games_ranked")
    data[page] = data[page].replace(b"2026-12-29", b"2026-1x-29")
    folders.games.write_bytes(data)


SPOILT_DATES = {
    "in the index": spoil_a_date_in_its_index,
    "in both": lambda folders: change(folders, "UPDATE games SET day = 'soon' WHERE ranked"),
}


@pytest.mark.parametrize("spoil", SPOILT_DATES.values(), ids=SPOILT_DATES)
def test_a_bad_date_is_never_backed_up_and_is_mended_from_a_backup(folders, spoil):
    with_stored(folders, 2)
    with opened(folders) as archive:
        before = entries(archive)
    spoil(folders)
    with pytest.raises(database.DamagedError):
        backups.back_up(folders)
    with opened(folders) as archive:
        assert list(map(str, days_played(archive.games_file))) == ["2026-12-29"]
        assert entries(archive) == before
        assert "was damaged" in str(archive.games_file.notices[0])


def test_a_mistake_in_our_own_code_is_not_blamed_on_the_file(archive):
    with pytest.raises(ZeroDivisionError):
        archive.games_file.read(lambda games: 1 / 0)
    assert archive.games_file.notices == []


def flipped(data, luck):
    """Most of a database is empty room, where a change would test nothing."""
    data = bytearray(data)
    for at in luck.sample([at for at, byte in enumerate(data) if byte], len(data) // 30_000 + 1):
        data[at] ^= 1 << luck.randrange(8)
    return data


@pytest.mark.parametrize("version", [1, 2, "newest"])
def test_no_changed_byte_stops_the_app_from_starting(qapp, folders, tmp_path, version):
    with_stored(folders, 1 if version == 1 else 2)
    Tokens(folders.tokens).put("https://example.org", "me", "secret")
    if version == "newest":
        with opened(folders):
            pass
    for seed in range(SEEDS):
        copy = Folders.under(shutil.copytree(folders.data.parent, tmp_path / str(seed)))
        luck = Random(seed)
        for file in (copy.games, copy.settings, copy.tokens):
            file.write_bytes(flipped(file.read_bytes(), luck))
        with closing(Session(copy, None, lambda settings: None)) as session:
            daily_standing(session.games_file)
            session.leaderboard.results()
            session.games_file.read(standings)
            for rules in RULES.values():
                session.games_file.read(lambda games, rules=rules: totals(games, Scope.of(rules)))


@pytest.mark.parametrize(("version", "games"), [(1, 4), (2, 11)])
def test_games_are_salvaged_from_the_database_of_an_earlier_release(folders, version, games):
    with_stored(folders, version)
    change(folders, "DROP INDEX games_by_start")
    with opened(folders) as archive:
        assert "was damaged" in str(archive.games_file.notices[0])
        assert len(entries(archive)) == games
        assert archive.in_slot("golf").in_progress


def test_games_on_both_sides_of_a_damaged_page_are_salvaged(folders):
    games = [record() for _ in range(40)]
    with opened(folders) as archive:
        archive.save(games[-1], games[:-1])
    shutil.rmtree(folders.backups)
    data = bytearray(folders.games.read_bytes())
    page = data.index(f"{games[20].id}all-in-a-row".encode()) // 4096 * 4096
    lost = {each.id for each in games if each.id.encode() in data[page : page + 4096]}
    data[page : page + 4096] = bytes(4096)
    folders.games.write_bytes(data)
    with opened(folders) as archive:
        assert {each["id"] for each in entries(archive)} == {each.id for each in games} - lost


class Killed(BaseException):
    pass


@contextmanager
def dying_at_step(step):
    """A step is a file being renamed or removed, or a database being opened."""
    steps = itertools.count()

    def counted(real):
        def call(*arguments, **options):
            if next(steps) >= step:
                raise Killed
            return real(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for owner, name in ((Path, "replace"), (Path, "unlink"), (database, "open_for_writing")):
            patch.setattr(owner, name, counted(getattr(owner, name)))
        yield


def test_a_kill_at_any_step_of_recovery_loses_nothing(folders, tmp_path):
    with opened(folders) as archive:
        archive.save(record())
    with opened(folders) as archive:
        archive.save(record())
    backups.rolling(folders)[0].unlink()
    change(folders, "DROP INDEX games_by_end")
    for step in itertools.count():
        copy = Folders.under(shutil.copytree(folders.data.parent, tmp_path / str(step)))
        recovered = False
        with suppress(Killed), dying_at_step(step), opened(copy):
            recovered = True
        with opened(copy) as archive:
            assert len(entries(archive)) == 2
        if recovered:
            break
    assert step > 8


@contextmanager
def locked(folders):
    with closing(sqlite3.connect(folders.games)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        yield


def begun():
    won = record()
    return Record(won.game.at(0), won.origin).moved(won.game.at(4), took_back=False)


def test_the_game_is_resumed_even_if_the_database_cannot_be_read_at_launch(folders):
    with opened(folders) as archive:
        archive.save(mine := begun())
    with locked(folders), opened(folders) as archive:
        assert archive.games_file.problem
        assert choosing.last_on_table(archive, Settings()) == mine


def test_a_deal_made_for_want_of_an_up_to_date_backup_does_not_push_the_game_out(folders):
    with opened(folders) as archive:
        archive.save(mine := begun())
    shutil.rmtree(folders.backups)
    with ExitStack() as later:
        with locked(folders):
            archive = later.enter_context(opened(folders))
            archive.save(choosing.last_on_table(archive, Settings()))
        assert archive.games_file.flush()
        assert choosing.last_on_table(archive, Settings()) == mine
