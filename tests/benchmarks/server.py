"""The leaderboard on loopback: checked results a second, a kill under load, and a crowded day."""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

from aiar_desktop.daily.days import today
from aiar_desktop.daily.results import Result
from aiar_desktop.engine.dice import Dice
from aiar_desktop.server import store
from tests.benchmarks.common import spread, timed
from tests.support.servers import NO_LIMITS, played, results_path, serving

POSTS, CLIENTS, CROWD = 3000, 4, 100_000


def post_all(server, tokens, path, while_posting=lambda: None):
    """The tokens whose results were acknowledged."""
    acknowledged, result = [], played()

    def client(mine):
        with server.connect() as connection, suppress(OSError, HTTPException):
            for number, token in enumerate(mine):
                body = json.dumps(result | {"seconds": 60 + number * 7919 % 600})
                assert server.call(path, body, token, over=connection)[0] == 201
                acknowledged.append(token)

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, tokens[first::CLIENTS]) for first in range(CLIENTS)]
        while_posting()
    for each in clients:
        each.result()
    return acknowledged


def crowd(url):
    dice = Dice("crowd")
    people = range(10 * POSTS, 10 * POSTS + CROWD)
    results = (
        Result((), dice.below(52), 30_000 + dice.below(600_000), not dice.below(5)) for _ in people
    )
    rows = [
        {
            "game": "golf",
            "day": today(),
            "player": n,
            "moves": "draw " * 40,
            "score": each.score,
            "milliseconds": each.milliseconds,
            "standing": each.standing,
        }
        for n, each in zip(people, results, strict=True)
    ]
    with closing(store.Store(url)) as opened, opened._engine.begin() as database:
        database.execute(
            store._players.insert(),
            [{"id": n, "name": f"P{n}", "token_hash": str(n)} for n in people],
        )
        database.execute(store._results.insert(), rows)


def main(url):
    with serving(url, *NO_LIMITS) as server:
        tokens = [server.register() for _ in range(2 * POSTS)]
        milliseconds, done = timed(post_all, server, tokens[:POSTS], results_path())
        print(f"{len(done)} checked results, {1000 * len(done) / milliseconds:.0f} a second")
        done = post_all(
            server, tokens[POSTS:], results_path(), lambda: (time.sleep(1), server.process.kill())
        )
    crowd(url)
    with serving(url) as server:
        kept = sum(
            bool(server.call(results_path() + "?limit=0", token=token)[1]["me"]) for token in done
        )
        print(f"killed under load: {kept} of {len(done)} acknowledged results are there")
        dice = Dice("pages")
        paths = [
            f"{results_path()}?offset={dice.below(CROWD)}{dice.choice(['', '&hinted=false'])}"
            for _ in range(300)
        ]
        times = [timed(server.call, path, None, dice.choice(tokens[:POSTS]))[0] for path in paths]
        print(f"a page with the player's own row, among {CROWD} results: {spread(times)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(f"sqlite:///{folder}/leaderboard.sqlite")
