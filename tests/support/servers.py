"""A real leaderboard process and a real PostgreSQL, both on this machine alone."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from aiar_desktop import solve
from aiar_desktop.daily.days import daily_deal, today
from aiar_desktop.games.one_pile.rules import GOLF
from tests.support.boards import careless_game
from tests.support.x11 import AIAR, need, running

NO_LIMITS = ("--registrations-per-hour", "0", "--results-per-minute", "0")


class Server:
    def __init__(self, process):
        self.process = process
        self.url = process.stdout.readline().split()[-1]
        self.port = int(self.url.rsplit(":", 1)[1])

    def connect(self):
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=30))

    def call(self, path, body=None, token=None, headers=(), over=None):
        """The status and the JSON. With a body it is a POST."""
        headers = {"Content-Type": "application/json", **dict(headers)}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        with self.connect() as fresh:
            connection = over or fresh
            data = json.dumps(body) if isinstance(body, dict) else body
            connection.request("GET" if body is None else "POST", path, data, headers)
            answer = connection.getresponse()
            return answer.status, json.loads(answer.read())

    def register(self, name="Zoë"):
        status, body = self.call("/v1/players", {"name": name})
        assert status == 201
        return body["token"]


@contextmanager
def serving(database, *options, port=0):
    command = [*AIAR, "serve", "--port", str(port), "--database", database, *options]
    with running(command, stdout=subprocess.PIPE, text=True) as process:
        yield Server(process)


def results_path(day=None, game="golf"):
    return f"/v1/daily/{game}/{day or today()}/results"


def played(well=True, seconds=60, hinted=False, day=None):
    start = daily_deal(GOLF, day or today())
    moves = solve(start).moves if well else careless_game(start).moves
    return {"moves": list(map(str, moves)), "seconds": seconds, "hinted": hinted}


@contextmanager
def postgresql():
    """A cluster of its own, reached through a socket in its own folder. Yields a maker of URLs."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    need(str(found[-1]) if found else "initdb")
    programs = Path(found[-1] if found else shutil.which("initdb")).parent
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *words):
            subprocess.run(
                [programs / program, *words],
                user=user,
                cwd=folder,
                check=True,
                stdout=subprocess.DEVNULL,
            )

        def new_database():
            name = f"test_{os.urandom(4).hex()}"
            run("createdb", "-h", folder, "-U", "aiar", name)
            return f"postgresql://aiar@/{name}?host={folder}"

        run(
            "initdb",
            "-D",
            "data",
            "-U",
            "aiar",
            "-E",
            "UTF8",
            "--locale=C",
            "-A",
            "trust",
            "--no-sync",
        )
        run("pg_ctl", "-D", "data", "-l", "log", "-o", f"-k {folder} -h ''", "-w", "start")
        try:
            yield new_database
        finally:
            run("pg_ctl", "-D", "data", "-m", "immediate", "stop")
