"""What the history has to say about a game that has just ended."""

from typing import NamedTuple

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.levels.level import Level
from aiar_desktop.profile import puzzles
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.settings import Settings
from aiar_desktop.profile.statistics.achievements import highlights, wins_in_a_row
from aiar_desktop.profile.statistics.dailies import Medal, medal_for
from aiar_desktop.profile.store.games_file import GamesFile

WINS_TO_MOVE_UP = 3
_MEDALS = {
    Medal.GOLD: Phrase("A gold medal"),
    Medal.SILVER: Phrase("A silver medal"),
    Medal.BRONZE: Phrase("A bronze medal"),
}


class Report(NamedTuple):
    highlights: tuple[Phrase, ...] = ()
    next_level: Level | None = None
    """To be suggested."""
    rating: int | None = None
    rating_change: int | None = None
    """The player's, after a puzzle that was rated."""


def report_on(
    games_file: GamesFile, record: Record, settings: Settings, best_score: int | None
) -> tuple[Report, Settings]:
    """The record must have been saved. The settings come back knowing what has been suggested."""
    if record.puzzle:
        for each in games_file.read(puzzles.rated_tries):
            if each.id == record.id:
                after = round(each.after)
                return Report(rating=after, rating_change=after - round(each.before)), settings
        return Report(), settings
    special = highlights(games_file, record, best_score)
    if record.ranked and (
        medal := medal_for(record.rules, record.fewest_left or 0, record.hints > 0)
    ):
        special.insert(0, _MEDALS[medal])
    report = Report(tuple(special))
    code = record.code
    if code and code.level.next and record.outcome is Outcome.WON:
        word = f"{code.rules.name}-{code.level.next}"
        wins = wins_in_a_row(games_file, code.rules, code.level)
        if wins >= WINS_TO_MOVE_UP and not settings.has_told(word):
            return report._replace(next_level=code.level.next), settings.having_told(word)
    return report, settings
