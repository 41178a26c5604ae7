"""Takes Daily Challenge results to the leaderboard in the background, and fetches its pages."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.daily.days import daily_deal, takes_results, utc_today
from aiar_desktop.daily.results import Result, checked_name
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.http import Http, Reply, server_address
from aiar_desktop.model.worker import Worker
from aiar_desktop.play.transition import Transition
from aiar_desktop.profile.statistics.dailies import DayResult, day_results, note_delivery
from aiar_desktop.profile.store.rows import Delivery
from aiar_desktop.profile.tokens import Tokens

FIRST_RETRY_MS, _LONGEST_RETRY_MS = 5_000, 600_000
_LONGEST_ASKED_WAIT = 24 * 60 * 60
_CLOCK_SKEW = timedelta(hours=1)
_TOKEN = re.compile(r"[\w.~+/=-]{1,200}", re.ASCII)
_FINAL = (HTTPStatus.CONFLICT, HTTPStatus.UNPROCESSABLE_ENTITY)
_LONGEST_TEXT, _LARGEST_NUMBER = 150, 10**9


class Entry(NamedTuple):
    rank: int
    name: str
    score: int
    seconds: float
    hinted: bool


class Ranking(NamedTuple):
    total: int
    entries: list[Entry]
    me: Entry | None


class LeaderboardClient(QObject):
    changed = Signal()
    """The server is another, or a result has arrived or been refused."""
    refused = Signal(object)
    """A Phrase of whole sentences that says why a result did not arrive."""
    fetched = Signal(object)
    """The Ranking last asked for, or a Phrase that says why there is none."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._games_file = controller.archive.games_file
        self._tokens = Tokens(self._games_file.folders.tokens)
        self._posts, self._gets = Http(self), Http(self)
        self._checker = Worker(self, failed=self._stop)
        self._checker.found.connect(self._checked)
        self.server = self._name = ""
        """Both are empty unless both are set."""
        self.moved: Phrase | None = None
        """Set while the server redirects."""
        self._moved_for_good = False
        """Then nothing is sent until the address is changed."""
        self._typed = ("", "")
        self._last_ended: float | None = None
        self._busy = False
        self._put_off: set[str] = set()
        """The results that have failed since the last pause, so that the others get their turn."""
        self._retry = QTimer(self, singleShot=True, interval=FIRST_RETRY_MS)
        self._retry.timeout.connect(self._send_all)
        self._hold = QTimer(self, singleShot=True)
        """Runs for as long as the server has asked to be left alone."""
        self._hold.timeout.connect(self._send_all)
        controller.changed.connect(self._follow)
        self._follow(Transition(controller.state))

    def results(self) -> dict[tuple[Rules, date], DayResult]:
        return day_results(self._games_file, self.server)

    def send(self) -> None:
        """Check the next result that waits, and send it."""
        if self._busy or self._moved_for_good or self._hold.isActive() or not self.server:
            return
        for result in self.results().values():
            due = result.delivery is Delivery.WAITING and result.id not in self._put_off
            if due and takes_results(result.day):
                self._busy = True
                self._checker.start(partial(_check, result))
                return

    def fetch(self, rules: Rules, day: date, hinted: bool | None) -> None:
        self._gets.forget_all()
        query = "" if hinted is None else f"?hinted={str(hinted).lower()}"
        if self.server:
            self._gets.request(self._url(rules, day) + query, self._token, None, self._page_came)

    def close(self) -> None:
        self._stop()
        for part in (self._posts, self._gets, self._checker):
            part.close()

    @property
    def _token(self) -> str:
        return self._tokens.get(self.server, self._name)

    def _url(self, rules: Rules, day: date) -> str:
        return f"{self.server}/v1/daily/{rules.name}/{day}/results"

    def _stop(self) -> None:
        self._retry.stop()
        self._hold.stop()
        self._checker.cancel()
        self._posts.forget_all()
        self._gets.forget_all()
        self._busy, self.moved, self._moved_for_good = False, None, False

    def _follow(self, transition: Transition) -> None:
        settings, record = transition.state.settings, transition.state.record
        if (settings.server, settings.name) != self._typed:
            self._typed = (settings.server, settings.name)
            self._stop()
            self.server = self._name = ""
            with suppress(ValueError):
                if server := server_address(settings.server):
                    self.server, self._name = server, checked_name(settings.name)
            self._retry.start(0)
            self.changed.emit()
        if record.ranked and record.ended != self._last_ended:
            self._last_ended = record.ended
            self._retry.start(0)

    def _send_all(self) -> None:
        self._put_off.clear()
        self.send()

    def _checked(self, finding: tuple[DayResult, str]) -> None:
        result, fault = finding
        if fault:
            self._settle(result, Delivery.REFUSED, fault)
        elif self._token:
            body = {"moves": result.moves, "seconds": result.seconds, "hinted": result.hinted}
            url = self._url(result.rules, result.day)
            self._posts.request(url, self._token, body, partial(self._posted, result))
        else:
            url = f"{self.server}/v1/players"
            self._posts.request(url, "", {"name": self._name}, self._registered)

    def _registered(self, reply: Reply) -> None:
        self._busy, token = False, reply.body.get("token")
        if (
            reply.status == HTTPStatus.CREATED
            and isinstance(token, str)
            and _TOKEN.fullmatch(token)
        ):
            self._tokens.put(self.server, self._name, token)
            self.send()
        else:
            self._try_later(reply)

    def _posted(self, result: DayResult, reply: Reply) -> None:
        self._busy = False
        # An older server may not know the game, and takes a date only once it has begun in UTC.
        too_new = reply.status == HTTPStatus.NOT_FOUND or (
            reply.status == HTTPStatus.UNPROCESSABLE_ENTITY and result.day > utc_today(-_CLOCK_SKEW)
        )
        # A hotel's sign-in page says 200 too.
        if reply.status in (HTTPStatus.OK, HTTPStatus.CREATED) and "rank" in reply.body:
            self._settle(result, Delivery.SENT)
        elif too_new:
            self._put_off.add(result.id)
            self._try_later(reply)
            self.send()
        elif reply.status in _FINAL:
            refusal = _one_line(reply.body.get("detail", reply.status))
            self._settle(result, Delivery.REFUSED, refusal)
        else:
            if reply.status == HTTPStatus.UNAUTHORIZED and "detail" in reply.body:
                self._tokens.put(self.server, self._name, "")  # the server has forgotten us
            self._try_later(reply)

    def _settle(self, result: DayResult, state: Delivery, refusal: str = "") -> None:
        self._busy, self.moved = False, None
        note_delivery(self._games_file, result, self.server, state, refusal)
        self.send()
        self.changed.emit()
        if refusal:
            self.refused.emit(refusal_phrase(refusal))

    def _try_later(self, reply: Reply) -> None:
        before, self.moved = self.moved, _moved_phrase(reply) if reply.moved_to else None
        self._moved_for_good = bool(self.moved) and reply.moved_for_good
        if str(self.moved) != str(before):
            self.changed.emit()
            if self.moved:
                self.refused.emit(self.moved)
        if reply.retry_after > 0:
            self._hold.start(round(1000 * min(reply.retry_after, _LONGEST_ASKED_WAIT)))
        else:
            longer = min(2 * self._retry.interval(), _LONGEST_RETRY_MS)
            self._retry.start(max(FIRST_RETRY_MS, longer))

    def _page_came(self, reply: Reply) -> None:
        page: Ranking | Phrase = Phrase("The leaderboard cannot be reached just now.")
        if reply.moved_to:
            page = _moved_phrase(reply)
        elif reply.status == HTTPStatus.OK:
            with suppress(LookupError, TypeError, ValueError):
                body = reply.body
                me = _entry(body["me"]) if body.get("me") else None
                page = Ranking(int(_number(body["total"])), list(map(_entry, body["results"])), me)
        self.fetched.emit(page)


def refusal_phrase(cause: str) -> Phrase:
    return Phrase("Your Daily Challenge result was not accepted: {cause}.", cause=cause)


def _moved_phrase(reply: Reply) -> Phrase:
    address = _one_line(reply.moved_to.partition("/v1/")[0])
    if not reply.moved_for_good:
        return Phrase(
            "For now the leaderboard’s address leads on to {address}. Your results wait, and the "
            "app keeps trying the address in Preferences.",
            address=address,
        )
    return Phrase(
        "The leaderboard’s address leads on to {address}. If you trust that, enter it in "
        "Preferences; your results wait until then.",
        address=address,
    )


def _check(result: DayResult, checkpoint: Checkpoint) -> Iterator[tuple[DayResult, str]]:
    """Gives the result with its fault, if it has one. Finding the day's deal is the slow part."""
    daily_deal(result.rules, result.day, checkpoint)
    try:
        Result.checked(result.rules, result.day, result.moves, result.seconds, result.hinted)
    except ValueError as error:
        yield result, str(error)
    else:
        yield result, ""


def _entry(row: dict[str, Any]) -> Entry:
    rank, score, seconds = (_number(row[name]) for name in ("rank", "score", "seconds"))
    return Entry(int(rank), _one_line(row["name"]), int(score), seconds, bool(row["hinted"]))


def _number(value: float) -> float:
    if not 0 <= value < _LARGEST_NUMBER:
        raise ValueError(value)
    return value


def _one_line(text: object) -> str:
    return " ".join(str(text).encode(errors="replace").decode().split())[:_LONGEST_TEXT]
