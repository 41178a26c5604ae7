"""Which day it is, and its deal. Days are UTC, so that everyone has the same one."""

import re
import time
from collections.abc import Container
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from itertools import count

from aiar_desktop.engine.deals import LAST_DEAL, shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.solver.choose import solve

ONE_DAY = timedelta(days=1)


def today() -> date:
    return datetime.fromtimestamp(time.time(), UTC).date()


def seconds_to_next_deal() -> float:
    return -time.time() % ONE_DAY.total_seconds()


def day_from_text(text: str) -> date:
    """Raises ValueError unless it is a real date written YYYY-MM-DD."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise ValueError("write the date as YYYY-MM-DD")
    return date.fromisoformat(text)


def takes_results(day: date) -> bool:
    """Yesterday stays open, for a game that was played across midnight."""
    return today() - ONE_DAY <= day <= today()


def streak(played: Container[date]) -> int:
    """Days in a row with a result. Today's may still be to come."""
    last = today() if today() in played else today() - ONE_DAY
    return next(days for days in count() if last - days * ONE_DAY not in played)


@lru_cache(maxsize=16)
def daily_deal(rules: Rules, day: date) -> Position:
    """The day's first shuffle that can be won. It rests on verdicts alone, never on a line."""
    dice = Dice("daily", rules.name, day.isoformat())
    while True:
        # Numbers past the last, so that no deal code gives the day's deal away.
        deal = shuffled_deal(rules, LAST_DEAL + 1 + dice.below(1 << 60))
        if solve(deal).winnable:
            return deal
