"""What each reward is called."""

from datetime import date

from PySide6.QtCore import QLocale

from aiar_desktop.profile.statistics.dailies import TROPHY_DAYS, Medal, Trophy
from aiar_desktop.profile.statistics.report import Reward
from aiar_desktop.ui.text.language import say, tr


def medal_name(medal: Medal) -> str:
    return {Medal.GOLD: tr("Gold"), Medal.SILVER: tr("Silver"), Medal.BRONZE: tr("Bronze")}[medal]


def stars_meaning(stars: int) -> str:
    return (
        tr("A win earns a star."),
        tr("Win without hints for a second star."),
        tr("No hints. Win without Undo too for a third star."),
        tr("No hints, no Undo."),
    )[stars]


def how_trophies_are_earned() -> str:
    return tr(
        "Finish a Daily Challenge on {bronze} days of a month for bronze, on {silver} for silver, "
        "or on every day for gold.",
        bronze=TROPHY_DAYS[Medal.BRONZE],
        silver=TROPHY_DAYS[Medal.SILVER],
    )


def month_name(month: date) -> str:
    return f"{QLocale().standaloneMonthName(month.month)} {month.year}"


def reward_name(reward: Reward) -> str:
    if isinstance(reward, Medal):
        return {
            Medal.GOLD: tr("A gold medal"),
            Medal.SILVER: tr("A silver medal"),
            Medal.BRONZE: tr("A bronze medal"),
        }[reward]
    if isinstance(reward, Trophy):
        return {
            Medal.GOLD: tr("A gold trophy"),
            Medal.SILVER: tr("A silver trophy"),
            Medal.BRONZE: tr("A bronze trophy"),
        }[reward.metal]
    return say(reward.title)
