"""The games, each with the medal that it earned on the chosen day."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap

from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.profile.statistics.dailies import DayResult, Medal
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.drawings import icon_side, rendered
from aiar_desktop.ui.daily.share import summary
from aiar_desktop.ui.rewards.art import reward_picture
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.widgets import Sidebar


class GameList(Sidebar):
    def __init__(self, chosen: Rules) -> None:
        super().__init__(tr("Game"))
        self._side = icon_side() + 2
        self.setIconSize(QSize(self._side, self._side))
        self.addItems([rules.title for rules in RULES.values()])
        self.setCurrentRow(list(RULES).index(chosen.name))
        self.show_results({})
        self.fit_width()

    @property
    def rules(self) -> Rules:
        return list(RULES.values())[self.currentRow()]

    def turn(self, step: int) -> None:
        self.setCurrentRow((self.currentRow() + step) % self.count())

    def show_results(self, results: Mapping[Rules, DayResult]) -> None:
        for at, rules in enumerate(RULES.values()):
            result, item = results.get(rules), self.item(at)
            icon = QIcon(picture := self._picture(result))
            icon.addPixmap(picture, QIcon.Mode.Selected)  # or the style would tint it
            item.setIcon(icon)
            told = summary(result) if result else tr("Not played yet")
            item.setToolTip(told)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, told)

    def _picture(self, result: DayResult | None) -> QPixmap:
        side, ratio = self._side, self.devicePixelRatioF()
        if result is None:
            return reward_picture(Medal.GOLD, side, ratio, earned=False)
        if result.medal:
            return rendered(f"medal-{result.medal}", side, ratio=ratio)
        return rendered("played", side, theme.current().quiet, ratio)
