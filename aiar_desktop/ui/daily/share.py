"""A Daily Challenge result in words that give nothing away: no card, no move, no best score."""

from datetime import date
from itertools import count

from PySide6.QtWidgets import QApplication

from aiar_desktop.daily.days import ONE_DAY
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.model.session import Session
from aiar_desktop.profile.statistics.dailies import DayResult, Medal, days_played
from aiar_desktop.ui.rewards.names import medal_name
from aiar_desktop.ui.text.language import tr, trn
from aiar_desktop.ui.text.words import day_name, duration

_SIGNS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉"}


def share(session: Session, rules: Rules, day: date) -> bool:
    """Copies that day's result, if there is one, with the streak as it stood then."""
    if not (result := session.leaderboard.results().get((RULES[rules.name], day))):
        return False
    played = days_played(session.games_file)
    streak = next(days for days in count() if day - days * ONE_DAY not in played)
    lines = (
        tr("{game} – Daily Challenge, {day}", game=rules.title, day=day_name(day)),
        f"{_SIGNS[result.medal]} {summary(result)}" if result.medal else summary(result),
        "🔥 " + trn("Streak: {n} day", "Streak: {n} days", streak),
    )
    QApplication.clipboard().setText("\n".join(lines))
    return True


def summary(result: DayResult) -> str:
    parts = [medal_name(result.medal)] if result.medal else []
    parts += [tr("Score {score}", score=result.score), duration(result.seconds)]
    parts += [tr("cleared")] if result.won else []
    parts += [tr("hinted") if result.hinted else tr("no hints")]
    return " · ".join([*parts, trn("{n} undo", "{n} undos", result.undos)])
