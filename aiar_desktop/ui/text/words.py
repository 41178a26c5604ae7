"""The app's words for the game's things."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from aiar_desktop.engine.card_names import card_name
from aiar_desktop.engine.cards import DRAW, RANK_LETTERS, TEN, Card, Draw
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.store.rows import DAILY
from aiar_desktop.ui.text.language import say, tr


def rank_label(rank: int) -> str:
    """As printed on the cards."""
    return "10" if rank == TEN else RANK_LETTERS[rank]


def move_name(move: Card | Draw) -> str:
    return tr("a draw") if move is DRAW else say(card_name(move))


def level_name(level: str) -> str:
    names: dict[str, str] = {
        Level.EASY: tr("Easy"),
        Level.MEDIUM: tr("Medium"),
        Level.HARD: tr("Hard"),
        Level.RANDOM: tr("Random"),
    }
    return names.get(level) or (tr("Daily") if level == DAILY else tr("Imported"))


def level_meaning(level: Level) -> str:
    return {
        Level.EASY: tr("Can always be won, and forgives the odd detour."),
        Level.MEDIUM: tr("Can always be won, if you plan a few cards ahead."),
        Level.HARD: tr("Can always be won, but many moves quietly lose it."),
        Level.RANDOM: tr("A plain shuffle. It may be impossible to win."),
    }[level]


def deal_number(number: int, edition: int | None) -> str:
    """As it is typed in New Game. A plain number means the first edition, for ever."""
    return f"{edition}-{number}" if edition and edition > 1 else str(number)


def day_name(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), tr("d MMMM yyyy"))


def percent(value: float) -> str:
    return tr("{percent}%", percent=round(value))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
