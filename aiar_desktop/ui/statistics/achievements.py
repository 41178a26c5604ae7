"""The badges, earned or on the way, and the months' trophies."""

from PySide6.QtWidgets import QWidget

from aiar_desktop.profile.statistics.achievements import ACHIEVEMENTS, Emblem, standings
from aiar_desktop.profile.statistics.dailies import days_played, trophies
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.ui.rewards.badge import Badge
from aiar_desktop.ui.rewards.trophies import TrophyCase
from aiar_desktop.ui.statistics.page import page_layout
from aiar_desktop.ui.tiles import tiled
from aiar_desktop.ui.widgets import STRETCH, column

_BADGE_WIDTH = 270


class AchievementsPage(QWidget):
    def __init__(self, games_file: GamesFile) -> None:
        super().__init__()
        self._games_file = games_file
        # Those that share an emblem stand together, the smaller step first.
        ordered = sorted(
            ACHIEVEMENTS, key=lambda each: (list(Emblem).index(each.emblem), each.needed)
        )
        self.badges, self.trophies = {each: Badge() for each in ordered}, TrophyCase()
        badges = tiled(list(self.badges.values()), _BADGE_WIDTH, across=(3, 2, 1))
        self.setLayout(page_layout(column(badges, self.trophies, STRETCH)))

    def refresh(self) -> None:
        for standing in self._games_file.read(standings):
            self.badges[standing.achievement].show_standing(standing)
        self.trophies.show_trophies(trophies(days_played(self._games_file)))
