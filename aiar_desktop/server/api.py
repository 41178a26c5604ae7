"""The leaderboard's HTTP interface. docs/server.md describes it."""

import ipaddress
import logging
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil
from time import monotonic
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Header, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from sqlalchemy.exc import SQLAlchemyError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from aiar_desktop.daily.days import day_from_text, takes_results
from aiar_desktop.daily.results import Result, checked_name
from aiar_desktop.games import RULES
from aiar_desktop.server.store import AlreadyPlayedError, Board, Store

LARGEST_BODY = 16 * 1024
_TOO_LARGE = f"the body is over {LARGEST_BODY // 1024} KiB"
_MOST_CLIENTS = 50_000


class BodyLimit:
    """Refuses a large body by its declared length, or else as soon as it has grown too large."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        hang_up = {"Connection": "close"}
        if int(dict(scope.get("headers", ())).get(b"content-length", 0)) > LARGEST_BODY:
            await JSONResponse({"detail": _TOO_LARGE}, 413, hang_up)(scope, receive, send)
            return
        size = 0

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > LARGEST_BODY:
                raise HTTPException(413, _TOO_LARGE, hang_up)
            return message

        await self._app(scope, counted, send)


class RateLimit:
    """A dependency that allows each address `most` requests in `seconds`; 0 means no limit."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._paid_until: OrderedDict[str, float] = OrderedDict()

    async def __call__(self, request: Request) -> None:
        if not self._most:
            return
        client, now = _client(request), monotonic()
        until = max(now, self._paid_until.get(client, now)) + self._seconds / self._most
        if (wait := until - now - self._seconds) > 1e-6:
            raise HTTPException(429, "too many requests", {"Retry-After": str(ceil(wait))})
        self._paid_until[client] = until
        self._paid_until.move_to_end(client)
        if len(self._paid_until) > _MOST_CLIENTS:
            self._paid_until.popitem(last=False)


def _client(request: Request) -> str:
    """One household has a whole /64 of IPv6 addresses."""
    host = request.client.host if request.client else ""
    with suppress(ValueError):
        address = ipaddress.IPv6Address(host)
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return host


_LONGEST_PAGE = 100
_RESULTS = "/v1/daily/{game}/{date}/results"

_log = logging.getLogger(__name__)


class NewPlayer(BaseModel, strict=True):
    name: str


class Played(BaseModel, strict=True):
    moves: list[str]
    seconds: float
    hinted: bool


@contextmanager
def _unprocessable() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise HTTPException(422, str(error)) from None


async def _board(game: str, date: str) -> Board:
    if game not in RULES:
        raise HTTPException(404, f"the games are {', '.join(RULES)}")
    with _unprocessable():
        return Board(game, day_from_text(date))


async def _token(authorization: Annotated[str, Header()] = "") -> str:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


_Board = Annotated[Board, Depends(_board)]
_Token = Annotated[str, Depends(_token)]


def make_app(store: Store, registrations_per_hour: int, results_per_minute: int) -> FastAPI:
    app = FastAPI(title="All in a Row leaderboard", openapi_url=None)
    app.add_middleware(BodyLimit)
    app.exception_handler(RequestValidationError)(_malformed)
    app.exception_handler(SQLAlchemyError)(_database_down)

    @app.get("/healthz")
    def health() -> dict[str, str]:
        store.check()
        return {"status": "ok"}

    @app.post(
        "/v1/players",
        status_code=201,
        dependencies=[Depends(RateLimit(registrations_per_hour, 3600))],
    )
    def register(player: NewPlayer) -> dict[str, str]:
        with _unprocessable():
            name = checked_name(player.name)
        return {"token": store.register(name)}

    @app.post(_RESULTS, dependencies=[Depends(RateLimit(results_per_minute, 60))])
    def post_result(board: _Board, token: _Token, played: Played) -> Response:
        player = store.player_with(token)
        if player is None:
            raise HTTPException(401, "unknown token", {"WWW-Authenticate": "Bearer"})
        if not takes_results(board.day):
            raise HTTPException(422, "that date is not today or yesterday anywhere on Earth")
        with _unprocessable():
            result = Result.checked(
                RULES[board.game], board.day, played.moves, played.seconds, played.hinted
            )
        try:
            new, rank = store.add(board, player, result)
        except AlreadyPlayedError:
            raise HTTPException(409, "only the first result of the day counts") from None
        return JSONResponse({"score": result.score, "rank": rank}, 201 if new else 200)

    @app.get(_RESULTS)
    def leaderboard(
        board: _Board,
        token: _Token,
        limit: Annotated[int, Query(ge=0)] = _LONGEST_PAGE,
        offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
        hinted: bool | None = None,
    ) -> Response:
        page: dict[str, Any] = store.page(board, min(limit, _LONGEST_PAGE), offset, hinted)
        if token:
            player = store.player_with(token)
            page["me"] = None if player is None else store.entry_of(board, player)
        return JSONResponse(page)

    return app


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    """FastAPI's own answer echoes the input, and fails on what JSON cannot hold, such as NaN."""
    first = error.errors()[0]
    return JSONResponse({"detail": f"{'.'.join(map(str, first['loc']))}: {first['msg']}"}, 422)


async def _database_down(request: Request, error: SQLAlchemyError) -> Response:
    _log.error("The database failed: %s", getattr(error, "orig", error))
    return JSONResponse({"detail": "the database does not answer"}, 503, {"Retry-After": "30"})
