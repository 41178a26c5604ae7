"""Limits on how much, and how often, a client may send."""

import ipaddress
from collections import OrderedDict
from contextlib import suppress
from math import ceil
from time import monotonic

from fastapi import HTTPException, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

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
