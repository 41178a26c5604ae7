import os
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from aiar_desktop.daily.results import Result
from aiar_desktop.server import store as store_module
from aiar_desktop.server.store import AlreadyPlayedError, Board, NewerSchemaError, Store
from tests.support.boards import DATA
from tests.support.servers import NO_LIMITS, played, postgresql, results_path, serving

BOARD = Board("golf", date(2026, 12, 25))


@pytest.fixture(scope="module")
def new_postgresql():
    with postgresql() as maker:
        yield maker


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'board.sqlite'}"
    return request.getfixturevalue("new_postgresql")()


@pytest.fixture
def store(url):
    with closing(Store(url)) as result:
        yield result


def enter(store, name, score, seconds, hinted=False, board=BOARD):
    player = store.player_with(store.register(name))
    return player, store.add(board, player, Result(("draw",), score, 1000 * seconds, hinted))


def test_results_are_ranked_paged_and_filtered(store):
    enter(store, "another day", 51, 1, board=Board("golf", date(2026, 12, 24)))
    entries = [
        ("hinted", 45, 9, True),
        ("slow", 30, 90),
        ("'); --日本", 36, 99),
        ("fast", 30, 50),
        ("tied", 30, 50),
    ]
    players, answers = zip(*(enter(store, *entry) for entry in entries), strict=True)
    assert answers == ((True, 1), (True, 1), (True, 1), (True, 2), (True, 3))

    def page(*arguments):
        found = store.page(BOARD, *arguments)
        return found["total"], [(row["rank"], row["name"]) for row in found["results"]]

    assert page(2, 0, None) == (5, [(1, "'); --日本"), (2, "fast")])
    assert page(9, 2, False) == (4, [(3, "tied"), (4, "slow")])
    assert page(9, 0, True) == (1, [(5, "hinted")])
    assert store.entry_of(BOARD, players[0]) == {
        "rank": 5,
        "name": "hinted",
        "score": 45,
        "seconds": 9,
        "hinted": True,
    }


def test_the_same_result_again_is_harmless_and_another_is_refused(store):
    player, _ = enter(store, "one", 30, 50)
    assert store.add(BOARD, player, Result(("draw",), 30, 50_000, False)) == (False, 1)
    with pytest.raises(AlreadyPlayedError):
        store.add(BOARD, player, Result(("draw",), 30, 49_000, False))


def test_tokens_are_stored_hashed(store):
    token = store.register("one")
    with store._engine.connect() as database:
        [(kept,)] = database.exec_driver_sql("SELECT token_hash FROM players")
    assert token not in kept
    assert store.player_with(token)
    assert store.player_with(kept) is None


def test_the_schema_is_migrated_once_and_a_newer_one_is_refused(store, url, monkeypatch):
    enter(store, "one", 30, 50)
    with monkeypatch.context() as patch:
        patch.setattr(
            store_module,
            "MIGRATIONS",
            [lambda db: db.exec_driver_sql("ALTER TABLE players ADD club TEXT")],
        )
        for _ in range(2):
            with closing(Store(url)) as later:
                assert later.page(BOARD, 9, 0, None)["total"] == 1
    with pytest.raises(NewerSchemaError):
        Store(url)


def test_the_first_result_counts_between_processes_and_outlives_a_kill(url):
    with serving(url, *NO_LIMITS) as one, serving(url, *NO_LIMITS) as other:
        token, results = one.register(), [played(seconds=60 + n) for n in range(12)]
        with ThreadPoolExecutor(len(results)) as pool:
            statuses = list(
                pool.map(
                    lambda n: (one, other)[n % 2].call(results_path(), results[n], token)[0],
                    range(12),
                )
            )
    assert sorted(statuses) == [201] + [409] * 11
    with serving(url) as again:
        assert again.call(results_path(), token=token)[1]["me"]["seconds"] == 60 + statuses.index(
            201
        )


def test_a_hung_postgresql_gives_a_503_and_service_resumes(new_postgresql):
    url = new_postgresql()
    with serving(url) as server:
        master = Path(url.partition("host=")[2], "data", "postmaster.pid").read_text().split()[0]
        hung = [master, *Path(f"/proc/{master}/task/{master}/children").read_text().split()]
        assert server.call("/healthz")[0] == 200
        try:
            for process in hung:
                os.kill(int(process), signal.SIGSTOP)
            assert server.call("/healthz")[0] == 503
        finally:
            for process in hung:
                os.kill(int(process), signal.SIGCONT)
        assert server.call("/healthz")[0] == 200


def test_a_version_1_database_opens_whole(tmp_path):
    path = shutil.copy(DATA / "leaderboard-1.sqlite", tmp_path)
    with closing(Store(f"sqlite:///{path}")) as store:
        assert enter(store, "new", 31, 9)[1] == (True, 2)
        assert [row["name"] for row in store.page(BOARD, 9, 0, None)["results"]] == ["Zoë", "new"]
