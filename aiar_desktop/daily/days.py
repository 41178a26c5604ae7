"""Which day it is, and its deal. Each date has one deal; a player's day is their own date."""

import json
import re
import time
from collections.abc import Container
from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import count

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.deals import LAST_DEAL, shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.files import resource
from aiar_desktop.levels.catalogue import Catalogue
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.choose import solver_for

ONE_DAY, _ONE_WEEK = timedelta(days=1), timedelta(weeks=1)

FIRST_RISING_WEEK = date(2027, 1, 11)
_WEEK = (
    *((Level.EASY, step) for step in (1, 3, 5)),
    *((Level.MEDIUM, step) for step in (2, 4)),
    *((Level.HARD, step) for step in (1, 3)),
)
"""From Monday to Sunday, every second step of the ladder."""

_FIRST_ZONE, _LAST_ZONE = timedelta(hours=14), timedelta(hours=-12)
"""Where on Earth a date begins first, and where it ends last."""

_MOST_KEPT_DEALS = 64
_kept_deals: dict[tuple[str, date], Position] = {}


def today() -> date:
    """The date on this computer's calendar."""
    return datetime.fromtimestamp(time.time(), UTC).astimezone().date()


def utc_today(offset: timedelta = timedelta()) -> date:
    return (datetime.fromtimestamp(time.time(), UTC) + offset).date()


def seconds_to_next_deal() -> float:
    """Until midnight, which on the day that the clocks change may be over 24 hours away."""
    return datetime.combine(today() + ONE_DAY, datetime.min.time()).timestamp() - time.time()


def day_from_text(text: str) -> date:
    """Raises ValueError unless it is a real date written YYYY-MM-DD."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise ValueError("write the date as YYYY-MM-DD")
    return date.fromisoformat(text)


def first_open_day() -> date:
    """Yesterday stays open, for a game that was played across midnight."""
    return utc_today(_LAST_ZONE) - ONE_DAY


def takes_results(day: date) -> bool:
    """Whether it is today or yesterday anywhere on Earth."""
    return first_open_day() <= day <= utc_today(_FIRST_ZONE)


def streak(played: Container[date]) -> int:
    """Days in a row with a result. Today's may still be to come."""
    # After a journey west, the latest result may bear a date that is still to come here.
    recent = (today() + ahead * ONE_DAY for ahead in (2, 1, 0))
    last = next((day for day in recent if day in played), today() - ONE_DAY)
    return next(days for days in count() if last - days * ONE_DAY not in played)


def level_of(rules: Rules, day: date) -> Level:
    """The level of a day's deal. Where cards are hidden, it is always a fair shuffle."""
    if day >= FIRST_RISING_WEEK and rules.name in _editions():
        return _WEEK[day.weekday()][0]
    return Level.RANDOM


def daily_deal(rules: Rules, day: date, checkpoint: Checkpoint = carry_on) -> Position:
    """The same deal, under the same rules, whichever variant of the game is passed."""
    if (level := level_of(rules, day)) is Level.RANDOM:
        return shuffle_of(rules, day, checkpoint)
    catalogue = Catalogue(rules, level, _editions()[rules.name][level])
    bases = Dice("week", rules.name).shuffled(catalogue.bases_on(_WEEK[day.weekday()][1]))
    base = bases[(day - FIRST_RISING_WEEK) // _ONE_WEEK % len(bases)]
    # No deal code has this seed, so none gives the day's deal away.
    return catalogue[base].deal.disguised(Dice("daily", rules.name, day.isoformat()))


@cache
def _editions() -> dict[str, dict[str, int]]:
    """The games whose week rises, and the edition of each level. A newer one changes no date."""
    editions: dict[str, dict[str, int]] = json.loads(resource("levels", "daily.json").read_bytes())
    return editions


def could_be_daily(deal: Position, day: date) -> bool:
    """False for the shuffle that an older release dealt on a date that has a deal of a level."""
    return level_of(deal.rules, day) is Level.RANDOM or deal == daily_deal(deal.rules, day)


def shuffle_of(rules: Rules, day: date, checkpoint: Checkpoint = carry_on) -> Position:
    """The day's first shuffle that is not proved lost.

    A solver that gives up has not ruled a deal out, so one that later finds the win keeps the deal.
    Where a game's solver can give up, its benchmark checks that it wins the coming years' deals.
    """
    key = (rules.name, day)
    if (deal := _kept_deals.get(key)) is None:
        deal = _first_not_lost(rules.with_variant("").at_level("daily"), day, checkpoint)
        if len(_kept_deals) >= _MOST_KEPT_DEALS:
            _kept_deals.clear()
        _kept_deals[key] = deal
    return deal


def _first_not_lost(rules: Rules, day: date, checkpoint: Checkpoint) -> Position:
    dice = Dice("daily", rules.name, day.isoformat())
    while True:
        checkpoint()
        # Numbers past the last, so that no deal code gives the day's deal away.
        deal = shuffled_deal(rules, LAST_DEAL + 1 + dice.below(1 << 60))
        if solver_for(deal).outlook(deal, checkpoint) is not Outlook.LOST:
            return deal
