"""Takes Daily Challenge results to the leaderboard in the background, and fetches its pages."""

import re
from contextlib import suppress
from datetime import date
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from aiar_desktop.daily.days import takes_results
from aiar_desktop.daily.results import Result, checked_name
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.model.http import Http, server_address
from aiar_desktop.model.preferences import Preferences
from aiar_desktop.profile.archive import Archive
from aiar_desktop.profile.dailies import DayResult, Delivery, day_results, note_delivery
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.tokens import Tokens

FIRST_RETRY_MS, _LONGEST_RETRY_MS = 5_000, 600_000
_TOKEN = re.compile(r"[\w.~+/=-]{1,200}", re.ASCII)
_FINAL = (HTTPStatus.CONFLICT, HTTPStatus.UNPROCESSABLE_ENTITY)
_LONGEST_TEXT, _LARGEST_NUMBER = 150, 10**9


class Entry(NamedTuple):
    rank: int
    name: str
    score: int
    seconds: float
    hinted: bool


class Page(NamedTuple):
    total: int
    entries: list[Entry]
    me: Entry | None


class LeaderboardClient(QObject):
    changed = Signal()
    """The server is another, or a result has arrived or been refused."""
    refused = Signal(object)
    """A Phrase of whole sentences that says why a result did not arrive."""
    fetched = Signal(object)
    """The Page last asked for, or None if the server did not give one."""

    def __init__(
        self,
        archive: Archive | Any,
        preferences: Preferences | Any = None,
        folders: Folders | Any = None,
        parent: QObject | None = None,
    ) -> None:
        old: Any = archive if preferences is None else None  # until the window passes the parts
        if old:
            archive, preferences, folders, parent = old.archive, old.preferences, old.folders, old
        super().__init__(parent)
        self._preferences = preferences
        self._games_file = archive.games_file
        self._tokens = Tokens(folders.tokens)
        self._posts, self._gets = Http(self), Http(self)
        self.server = self._name = ""
        """Both are empty unless both are set."""
        self._busy = False
        self._retry = QTimer(self, singleShot=True, interval=FIRST_RETRY_MS)
        self._retry.timeout.connect(self.send)
        if old:
            old.game_ended.connect(self.send)
        preferences.changed.connect(self._follow_preferences)
        self._follow_preferences()

    def results(self) -> dict[tuple[Rules, date], DayResult]:
        return day_results(self._games_file, self.server)

    def send(self) -> None:
        """Check the results that wait, and send the next."""
        for result in self.results().values():
            if result.delivery is Delivery.WAITING and takes_results(result.day) and not self._busy:
                try:
                    Result.checked(
                        result.rules, result.day, result.moves, result.seconds, result.hinted
                    )
                except ValueError as error:
                    self._settle(result, Delivery.REFUSED, str(error))
                else:
                    self._post(result)

    def fetch(self, rules: Rules, day: date, hinted: bool | None) -> None:
        self._gets.cancel_all()
        query = "" if hinted is None else f"?hinted={str(hinted).lower()}"
        if self.server:
            self._gets.request(self._url(rules, day) + query, self._token, None, self._page_came)

    def close(self) -> None:
        self._retry.stop()
        self._posts.cancel_all()
        self._gets.cancel_all()
        self._busy = False

    @property
    def _token(self) -> str:
        return self._tokens.get(self.server, self._name)

    def _url(self, rules: Rules, day: date) -> str:
        return f"{self.server}/v1/daily/{rules.name}/{day}/results"

    def _follow_preferences(self) -> None:
        settings, wanted = self._preferences.now, ("", "")
        with suppress(ValueError):
            if server := server_address(settings.server):
                wanted = (server, checked_name(settings.name))
        if wanted != (self.server, self._name):
            self.close()
            self.server, self._name = wanted
            self._retry.start(0)
            self.changed.emit()

    def _post(self, result: DayResult) -> None:
        self._busy = bool(self.server)
        if self.server and self._token:
            body = {"moves": result.moves, "seconds": result.seconds, "hinted": result.hinted}
            self._posts.request(
                self._url(result.rules, result.day),
                self._token,
                body,
                partial(self._posted, result),
            )
        elif self.server:
            self._posts.request(
                f"{self.server}/v1/players", "", {"name": self._name}, self._registered
            )

    def _registered(self, status: int, body: dict[str, Any]) -> None:
        self._busy, token = False, body.get("token")
        if status == HTTPStatus.CREATED and isinstance(token, str) and _TOKEN.fullmatch(token):
            self._tokens.put(self.server, self._name, token)
            self.send()
        else:
            self._try_later()

    def _posted(self, result: DayResult, status: int, body: dict[str, Any]) -> None:
        self._busy = False
        # A hotel's sign-in page says 200 too.
        if status in (HTTPStatus.OK, HTTPStatus.CREATED) and "rank" in body:
            self._settle(result, Delivery.SENT)
        elif status in _FINAL:
            self._settle(result, Delivery.REFUSED, _one_line(body.get("detail", status)))
        else:
            if status == HTTPStatus.UNAUTHORIZED and "detail" in body:
                self._tokens.put(self.server, self._name, "")  # the server has forgotten us
            self._try_later()
            return
        self._retry.start(0)

    def _settle(self, result: DayResult, state: Delivery, refusal: str = "") -> None:
        note_delivery(self._games_file, result, self.server, state, refusal)
        self.changed.emit()
        if refusal:
            self.refused.emit(
                Phrase("Your Daily Challenge result was not accepted: {cause}.", cause=refusal)
            )

    def _try_later(self) -> None:
        self._retry.start(max(FIRST_RETRY_MS, min(2 * self._retry.interval(), _LONGEST_RETRY_MS)))

    def _page_came(self, status: int, body: dict[str, Any]) -> None:
        page = None
        with suppress(LookupError, TypeError, ValueError):
            me = _entry(body["me"]) if body.get("me") else None
            page = Page(int(_number(body["total"])), list(map(_entry, body["results"])), me)
        self.fetched.emit(page if status == HTTPStatus.OK else None)


def _entry(row: dict[str, Any]) -> Entry:
    rank, score, seconds = (_number(row[name]) for name in ("rank", "score", "seconds"))
    return Entry(int(rank), _one_line(row["name"]), int(score), seconds, bool(row["hinted"]))


def _number(value: float) -> float:
    if not 0 <= value < _LARGEST_NUMBER:
        raise ValueError(value)
    return value


def _one_line(text: object) -> str:
    return " ".join(str(text).encode(errors="replace").decode().split())[:_LONGEST_TEXT]
