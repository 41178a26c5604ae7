import json
import sqlite3
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aiar_desktop import solve
from aiar_desktop.cli.main import main
from aiar_desktop.daily.days import ONE_DAY, daily_deal, today
from aiar_desktop.games.one_pile.rules import GOLF
from tests.support.servers import NO_LIMITS, played, results_path, serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('server') / 'db'}", *NO_LIMITS) as result:
        yield result


def test_it_listens_on_loopback_and_is_healthy(server):
    assert server.url.startswith("http://127.0.0.1:")
    assert server.call("/healthz")[0] == 200


def test_a_result_is_scored_by_replay_and_only_the_first_counts(server):
    day = today() - ONE_DAY
    token, path = server.register(), results_path(day)
    assert server.call(path, token=token) == (200, {"total": 0, "results": [], "me": None})
    answer = {"score": solve(daily_deal(GOLF, day)).score, "rank": 1}
    assert server.call(path, played(day=day) | {"score": 99}, token) == (201, answer)
    assert server.call(path, played(day=day), token) == (200, answer)
    assert server.call(path, played(False, day=day), token)[0] == 409
    row = answer | {"name": "Zoë", "seconds": 60, "hinted": False}
    assert server.call(f"{path}?limit=5000&hinted=false") == (200, {"total": 1, "results": [row]})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["draw"]}, "not finished"),
        ({"moves": ["draw"] * 17}, "move 17"),
        ({"moves": ["ZZ"]}, "unknown card"),
        ({"moves": ["\ud800"]}, ""),
        ({"moves": "draw"}, "moves"),
        *(
            ({"seconds": seconds}, "")
            for seconds in (0, 1, -60, 1e300, 10**400, float("nan"), "60", None)
        ),
        ({"hinted": "no"}, "hinted"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_impossible_result_is_refused(server, change, cause):
    status, body = server.call(results_path(), played() | change, server.register())
    assert status == 422
    assert cause in body["detail"]


def test_tokens_games_and_dates_are_checked(server):
    token = server.register()
    assert [server.call(results_path(), played(), each)[0] for each in (None, "wrong", "é")] == [
        401
    ] * 3
    assert server.call(results_path(game="poker"), played(), token)[0] == 404
    for day in (today() + 3 * ONE_DAY, today() - 4 * ONE_DAY):
        assert server.call(results_path(day), played(day=day), token)[0] == 422
    for path in (
        results_path("2026-02-30"),
        results_path() + "?offset=" + "9" * 30,
        results_path() + "?limit=-1",
    ):
        assert server.call(path)[0] == 422


def test_a_large_body_is_refused_unread(server):
    assert server.call("/v1/players", b"", headers={"Content-Length": "16385"})[0] == 413
    assert server.call("/v1/players", iter([b" " * 20_000]))[0] == 413


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["name", "moves", "seconds", "hinted"]), inner)
    ),
    max_leaves=8,
)


@given(ANY_JSON.map(json.dumps) | st.binary() | st.just("[" * 16_000))
def test_no_body_gives_a_500(server, body):
    for path in ("/v1/players", results_path()):
        assert server.call(path, body, server.register())[0] in (201, 400, 422)


@pytest.mark.parametrize(("options", "last"), [((), 429), (("--trust-proxy", "127.0.0.1"), 201)])
def test_a_forwarded_address_has_its_own_limit_only_behind_a_named_proxy(tmp_path, options, last):
    limits = ("--registrations-per-hour", "2", "--results-per-minute", "1")
    with serving(f"sqlite:///{tmp_path / 'db'}", *limits, *options) as server:
        statuses = [
            server.call(
                "/v1/players", {"name": "x"}, headers={"X-Forwarded-For": f"127.0.0.{end}"}
            )[0]
            for end in (5, 5, 5, 6)
        ]
        assert statuses == [201, 201, 429, last]
        assert [server.call(results_path(), played())[0] for _ in range(2)] == [401, 429]


def test_a_broken_database_gives_503(tmp_path):
    with serving(f"sqlite:///{tmp_path / 'db'}") as server:
        with closing(sqlite3.connect(tmp_path / "db")) as database:
            database.execute("DROP TABLE schema_version")
        assert server.call("/healthz")[0] == 503


def test_without_the_extra_the_command_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert main(["serve"]) == 2
    assert 'pip install ".[server]"' in capsys.readouterr().err
