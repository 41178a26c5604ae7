"""The badges, earned or on the way, and the months' trophies."""

from itertools import pairwise

from PySide6.QtWidgets import QWidget

from aiar_desktop.profile.statistics.achievements import (
    ACHIEVEMENTS,
    Achievement,
    Emblem,
    standings,
)
from aiar_desktop.profile.statistics.dailies import days_played, trophies
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.ui.rewards.badge import Badge
from aiar_desktop.ui.rewards.trophies import TrophyCase
from aiar_desktop.ui.statistics.page import page_layout
from aiar_desktop.ui.tiles import tiled
from aiar_desktop.ui.widgets import STRETCH, column

_BADGE_WIDTH = 270


class AchievementsPage(QWidget):
    def __init__(self, games_file: GamesFile, tab_bar: QWidget) -> None:
        super().__init__()
        self._games_file, self._tab_bar = games_file, tab_bar
        self.badges: dict[Achievement, Badge] = {}

    def refresh(self) -> None:
        if not self.badges:  # made only now, so that Statistics opens sooner
            self._lay_out()
        for standing in self._games_file.read(standings):
            self.badges[standing.achievement].show_standing(standing)
        self.trophies.show_trophies(trophies(days_played(self._games_file)))

    def _lay_out(self) -> None:
        # Those that share an emblem stand together, the smaller step first.
        emblems = list(Emblem)
        ordered = sorted(ACHIEVEMENTS, key=lambda each: (emblems.index(each.emblem), each.needed))
        self.badges = {each: Badge() for each in ordered}
        badges = tiled(list(self.badges.values()), _BADGE_WIDTH, across=(3, 2, 1))
        self.trophies = TrophyCase()
        self.setLayout(page_layout(column(badges, self.trophies, STRETCH)))
        for one, following in pairwise(
            (self._tab_bar, *self.badges.values(), self.trophies.months)
        ):
            self.setTabOrder(one, following)
