"""The player's Daily Challenge results: their rewards, and whether they reached a server."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from enum import StrEnum
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from aiar_desktop.daily import days
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.profile.store.rows import Delivery

_HAS_RESULT = "ranked AND +ended IS NOT NULL"
"""The plus keeps SQLite to the small index of ranked games."""


class Medal(StrEnum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


def most_left_for(medal: Medal, rules: Rules) -> int:
    """The most cards that may stay on the table."""
    return round(rules.table_size * {Medal.GOLD: 0, Medal.SILVER: 0.15, Medal.BRONZE: 0.35}[medal])


def medal_for(rules: Rules, fewest_left: int, hinted: bool) -> Medal | None:
    """The best medal that so few cards left earn. Gold needs a game without hints."""
    medals = (medal for medal in Medal if medal is not Medal.GOLD or not hinted)
    return next((medal for medal in medals if fewest_left <= most_left_for(medal, rules)), None)


TROPHY_DAYS = {Medal.BRONZE: 10, Medal.SILVER: 20}
"""Gold takes every day of the month."""


class Trophy(NamedTuple):
    """A month's prize, for having a result on enough of its days, in any game."""

    month: date
    """Its first day."""
    metal: Medal

    @property
    def days_needed(self) -> int:
        next_month = (self.month + timedelta(days=31)).replace(day=1)
        return TROPHY_DAYS.get(self.metal, (next_month - self.month).days)


def days_by_month(played: Iterable[date]) -> Counter[date]:
    return Counter(day.replace(day=1) for day in played)


def trophy_for(month: date, days_with_result: int) -> Trophy | None:
    best_first = (Trophy(month, metal) for metal in Medal)
    return next((each for each in best_first if days_with_result >= each.days_needed), None)


def trophies(played: Iterable[date]) -> list[Trophy]:
    """The latest first."""
    months = sorted(days_by_month(played).items(), reverse=True)
    return [trophy for month, count in months if (trophy := trophy_for(month, count))]


def trophy_won_on(database: Connection, day: date) -> Trophy | None:
    """The trophy that the result just saved has won. Only a day's first result counts."""
    month = day.replace(day=1)
    count = days_by_month(_days_played(database))[month]
    trophy = trophy_for(month, count)
    query = f"SELECT count(*) FROM games WHERE {_HAS_RESULT} AND day = ?"
    [results] = database.execute(query, (day.isoformat(),)).fetchone()
    is_new = trophy and trophy.days_needed == count and results == 1
    return trophy if is_new else None


class DayResult(NamedTuple):
    id: str
    rules: Rules
    day: date
    moves: list[str]
    fewest_left: int
    score: int
    best_score: int | None
    seconds: float
    hinted: bool
    undos: int
    delivery: Delivery
    refusal: str

    @property
    def won(self) -> bool:
        return not self.fewest_left

    @property
    def medal(self) -> Medal | None:
        return medal_for(self.rules, self.fewest_left, self.hinted)


def day_results(games_file: GamesFile, server: str) -> dict[tuple[Rules, date], DayResult]:
    """A history from another computer may hold the same day again; the first finished counts."""
    return games_file.read(partial(_day_results, server=server))


def _day_results(database: Connection, server: str) -> dict[tuple[Rules, date], DayResult]:
    query = f"""
        SELECT games.*, state, refusal FROM games
        LEFT JOIN deliveries ON deliveries.id = games.id AND server IN (?, '*')
        WHERE {_HAS_RESULT} ORDER BY +ended DESC
    """
    results = (
        DayResult(
            row["id"],
            RULES[row["game"]],
            date.fromisoformat(row["day"]),
            row["moves"].split(),
            fewest_left=row["fewest_left"],
            score=row["score"],
            best_score=row["best_score"],
            seconds=row["seconds"],
            hinted=row["hints"] > 0,
            undos=row["undos"],
            delivery=Delivery(row["state"] or Delivery.WAITING),
            refusal=row["refusal"] or "",
        )
        for row in database.execute(query, (server,))
    )
    return {(result.rules, result.day): result for result in results}


class DailyStanding(NamedTuple):
    streak: int
    """Days in a row with a result in any game."""
    today_played: bool


def days_played(games_file: GamesFile) -> set[date]:
    """The dates that have a result, in any game."""
    return games_file.read(_days_played)


def _days_played(database: Connection) -> set[date]:
    query = f"SELECT DISTINCT day FROM games WHERE {_HAS_RESULT}"
    return {date.fromisoformat(day) for (day,) in database.execute(query)}


def daily_standing(games_file: GamesFile) -> DailyStanding:
    played = days_played(games_file)
    return DailyStanding(days.streak(played), days.today() in played)


def note_delivery(
    games_file: GamesFile, result: DayResult, server: str, state: Delivery, refusal: str = ""
) -> None:
    row = (result.id, server, state, refusal)
    query = "REPLACE INTO deliveries VALUES (?, ?, ?, ?)"
    games_file.write(row[:2], lambda database: database.execute(query, row))
