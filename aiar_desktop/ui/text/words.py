"""The app's words for the game's things."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from aiar_desktop.engine.card_names import card_name
from aiar_desktop.engine.cards import DRAW, RANK_LETTERS, TEN, Move
from aiar_desktop.engine.games import BLACK_HOLE, GOLF
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.rows import DAILY
from aiar_desktop.ui.text.language import say, tr


def rank_label(rank: int) -> str:
    """As printed on the cards."""
    return "10" if rank == TEN else RANK_LETTERS[rank]


def move_name(move: Move) -> str:
    return tr("a draw") if move is DRAW else say(card_name(move))


def pile_name(rules: Rules) -> str:
    return {GOLF: tr("Open pile"), BLACK_HOLE: tr("Black hole")}.get(rules, tr("Row"))


def game_summary(rules: Rules) -> str:
    return {
        GOLF: tr("Seven columns, a stock to draw on, and a score to beat."),
        BLACK_HOLE: tr("Seventeen short columns around the Ace of Spades."),
    }.get(rules, tr("All 52 cards face up, to be played in one chain."))


def level_name(level: str) -> str:
    names: dict[str, str] = {
        Level.EASY: tr("Easy"),
        Level.HARD: tr("Hard"),
        Level.RANDOM: tr("Random"),
    }
    return names.get(level) or (tr("Daily") if level == DAILY else tr("Imported"))


def level_meaning(level: Level) -> str:
    return {
        Level.EASY: tr("Can always be won, and forgives the odd detour."),
        Level.HARD: tr("Can always be won, but many moves quietly lose it."),
        Level.RANDOM: tr("A plain shuffle. It may be impossible to win."),
    }[level]


def deal_title(record: Record) -> str:
    if record.day:
        return tr(
            "{game} – Daily Challenge, {day}", game=record.rules.title, day=day_name(record.day)
        )
    if record.code is None:
        return tr("{game} – imported board", game=record.rules.title)
    level = level_name(record.code.level)
    return tr(
        "{game} – {level} #{number}",
        game=record.rules.title,
        level=level,
        number=record.code.number,
    )


def day_name(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), tr("d MMMM yyyy"))


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def coach_options() -> dict[str, str]:
    """The settings that both Preferences and the Coach menu offer."""
    return {
        "show_tracker": tr("Show the rank &tracker"),
        "show_fits": tr("Highlight the cards that &fit"),
        "show_light": tr("Show whether the game can still be w&on (counts as a hint)"),
    }
