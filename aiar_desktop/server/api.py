"""The leaderboard's HTTP interface. docs/server.md describes it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Header, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from sqlalchemy.exc import SQLAlchemyError

from aiar_desktop.daily.days import day_from_text, takes_results
from aiar_desktop.daily.results import Result, checked_name
from aiar_desktop.engine.games import RULES
from aiar_desktop.server.guards import BodyLimit, RateLimit
from aiar_desktop.server.store import AlreadyPlayedError, Board, Store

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
