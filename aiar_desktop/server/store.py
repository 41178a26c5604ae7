"""Players and results, in SQLite or PostgreSQL."""

import hashlib
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import date
from functools import wraps
from threading import Lock
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError

from aiar_desktop.daily.results import HINTED_STANDING, Result

_tables = sql.MetaData()
_versions = sql.Table("schema_version", _tables, sql.Column("version", sql.Integer, nullable=False))
_players = sql.Table(
    "players",
    _tables,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("name", sql.Text, nullable=False),
    sql.Column("token_hash", sql.Text, nullable=False, unique=True),
)
_results = sql.Table(
    "results",
    _tables,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("day", sql.Date, nullable=False),
    sql.Column("player", sql.ForeignKey("players.id"), nullable=False),
    sql.Column("moves", sql.Text, nullable=False),
    sql.Column("score", sql.Integer, nullable=False),
    sql.Column("milliseconds", sql.Integer, nullable=False),
    sql.Column("standing", sql.BigInteger, nullable=False),
    sql.UniqueConstraint("player", "game", "day", name="first_result_counts"),
    sql.Index("results_in_order", "game", "day", "standing", "id"),
)

MIGRATIONS: list[Callable[[sql.Connection], object]] = []
"""Entry `n` takes a database from version `n + 1` to the next."""

_SCHEMA_LOCK = 0x41494152
_ORDER = (_results.c.standing, _results.c.id)
"""Of equal results, the one sent first stands first."""

# What every post runs is built once: building a statement costs more than running it.
_ON_BOARD = (_results.c.game == sql.bindparam("game")) & (_results.c.day == sql.bindparam("day"))
_FIND_PLAYER = sql.select(_players.c.id).where(_players.c.token_hash == sql.bindparam("hash"))
_ADD_RESULT = _results.insert().returning(_results.c.id)
_WITH_NAMES = sql.select(_results, _players.c.name).join(_players)
_FIND_RESULT = _WITH_NAMES.where(_ON_BOARD, _results.c.player == sql.bindparam("player"))
_COUNT = sql.select(sql.func.count()).where(_ON_BOARD)
_RANK = _COUNT.where(
    sql.tuple_(*_ORDER)
    <= sql.tuple_(sql.bindparam("standing", type_=sql.BigInteger), sql.bindparam("id"))
)


PATIENCE_SECONDS = 4
_CONNECTIONS = 15
_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")
_Method = Callable[Concatenate["Store", _Arguments], _Answer]


def _in_time(method: _Method[_Arguments, _Answer]) -> _Method[_Arguments, _Answer]:
    """A hung PostgreSQL keeps its connections open, so none of the driver's time-outs helps."""

    @wraps(method)
    def waiting(store: "Store", /, *values: _Arguments.args, **named: _Arguments.kwargs) -> _Answer:
        if store.threads is None:
            return method(store, *values, **named)
        answer = store.threads.submit(method, store, *values, **named)
        try:
            return answer.result(PATIENCE_SECONDS)
        except TimeoutError:
            answer.cancel()
            raise sql.exc.TimeoutError(f"no answer in {PATIENCE_SECONDS} s") from None

    return waiting


class NewerSchemaError(Exception):
    pass


class AlreadyPlayedError(Exception):
    """The player has another result for that day."""


@dataclass(frozen=True)
class Board:
    """One game on one day."""

    game: str
    day: date


class Store:
    def __init__(self, url: str) -> None:
        address = sql.make_url(url)
        if address.drivername in ("postgres", "postgresql"):
            address = address.set(drivername="postgresql+psycopg")
        remote = address.get_backend_name() != "sqlite"
        if remote and "connect_timeout" not in address.query:
            address = address.update_query_dict({"connect_timeout": str(PATIENCE_SECONDS)})
        self._engine = sql.create_engine(address, pool_pre_ping=remote)
        self.threads = ThreadPoolExecutor(_CONNECTIONS, "database") if remote else None
        # SQLite takes one writer at a time, and its own way of waiting is to sleep.
        self._writing = Lock() if self._engine.name == "sqlite" else nullcontext()
        if self._engine.name == "sqlite":
            sql.event.listen(self._engine, "connect", _tune_sqlite)
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if self.threads:
            self.threads.shutdown(wait=False, cancel_futures=True)
        self._engine.dispose()

    @_in_time
    def check(self) -> None:
        with self._engine.connect() as database:
            database.execute(sql.select(_versions))

    @_in_time
    def register(self, name: str) -> str:
        """The new player's token. Only its hash is kept."""
        token = secrets.token_urlsafe(32)
        with self._engine.begin() as database:
            database.execute(_players.insert(), {"name": name, "token_hash": _hash(token)})
        return token

    @_in_time
    def player_with(self, token: str) -> int | None:
        with self._engine.connect() as database:
            player: int | None = database.scalar(_FIND_PLAYER, {"hash": _hash(token)})
            return player

    @_in_time
    def add(self, board: Board, player: int, result: Result) -> tuple[bool, int]:
        """Whether the result is new, and its rank. Raises AlreadyPlayedError."""
        key = vars(board) | {"player": player}
        facts = {"moves": " ".join(result.moves), "standing": result.standing}
        row = key | facts | {"score": result.score, "milliseconds": result.milliseconds}
        with self._engine.connect() as database:
            try:
                with self._writing, database.begin():
                    number = database.scalars(_ADD_RESULT, row).one()
                return True, _rank(database, board, result.standing, number)
            except IntegrityError:  # the constraint decides, so that it holds between processes
                kept = database.execute(_FIND_RESULT, key).one()
            if facts != {"moves": kept.moves, "standing": kept.standing}:
                raise AlreadyPlayedError
            return False, _rank(database, board, kept.standing, kept.id)

    @_in_time
    def page(self, board: Board, limit: int, offset: int, hinted: bool | None) -> dict[str, Any]:
        """Ranks are those of the whole board, whatever the filter."""
        unhinted = _results.c.standing < HINTED_STANDING
        chosen = {None: sql.true(), False: unhinted, True: ~unhinted}[hinted]
        # The index alone finds the page, however far down it is; only its rows are joined.
        ids = sql.select(_results.c.id).where(_ON_BOARD, chosen).order_by(*_ORDER)
        page = _WITH_NAMES.where(_results.c.id.in_(ids.limit(limit).offset(offset)))
        with self._engine.connect() as database:
            rows = database.execute(page.order_by(*_ORDER), vars(board)).all()
            ahead = database.scalars(_COUNT.where(unhinted), vars(board)).one() if hinted else 0
            return {
                "total": database.scalar(_COUNT.where(chosen), vars(board)),
                "results": [_entry(rank, row) for rank, row in enumerate(rows, ahead + offset + 1)],
            }

    @_in_time
    def entry_of(self, board: Board, player: int) -> dict[str, Any] | None:
        with self._engine.connect() as database:
            row = database.execute(_FIND_RESULT, vars(board) | {"player": player}).first()
            return _entry(_rank(database, board, row.standing, row.id), row) if row else None

    def _migrate(self) -> None:
        latest = len(MIGRATIONS) + 1
        with self._engine.begin() as database:
            # Several processes may start at once.
            lock = f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})"
            database.exec_driver_sql("BEGIN IMMEDIATE" if self._engine.name == "sqlite" else lock)
            if not sql.inspect(database).has_table(_versions.name):
                _tables.create_all(database)
                database.execute(_versions.insert(), {"version": latest})
            version = database.execute(sql.select(_versions)).scalar_one()
            if version > latest:
                raise NewerSchemaError("it is from a newer version of All in a Row")
            for migrate in MIGRATIONS[version - 1 :]:
                migrate(database)
                database.execute(_versions.update(), {"version": latest})


def _tune_sqlite(connection: Any, _record: object) -> None:
    # Readers never wait, and a commit is on the disk before it is acknowledged.
    connection.executescript(
        "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
    )


def _hash(token: str) -> str:
    """Tokens are 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def _rank(database: sql.Connection, board: Board, standing: int, number: int) -> int:
    return database.scalars(_RANK, vars(board) | {"standing": standing, "id": number}).one()


def _entry(rank: int, row: sql.Row[Any]) -> dict[str, Any]:
    return {
        "rank": rank,
        "name": row.name,
        "score": row.score,
        "seconds": row.milliseconds / 1000,
        "hinted": row.standing >= HINTED_STANDING,
    }
