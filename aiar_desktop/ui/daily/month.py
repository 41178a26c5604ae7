"""How far a month has come towards its next trophy."""

from datetime import date

from PySide6.QtWidgets import QFrame, QProgressBar

from aiar_desktop.daily.days import today
from aiar_desktop.profile.statistics.dailies import Medal, Trophy, trophy_for
from aiar_desktop.ui.rewards.art import RewardPicture
from aiar_desktop.ui.rewards.names import how_trophies_are_earned, reward_name
from aiar_desktop.ui.text.language import tr, trn
from aiar_desktop.ui.widgets import STRETCH, column, label, row


class MonthProgress(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._picture, self.bar = RewardPicture(56), QProgressBar(textVisible=False)
        self.title, self.detail = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        words = column(STRETCH, self.title, self.bar, self.detail, STRETCH)
        words.setSpacing(4)
        self.setLayout(layout := row(self._picture, words))
        layout.setSpacing(12)
        self.setToolTip(how_trophies_are_earned())
        self.setProperty("role", "tile")

    def show_month(self, month: date, played: set[date]) -> None:
        """A trophy that is out of reach is not mentioned."""
        days = sum(day.replace(day=1) == month for day in played)
        trophies = [Trophy(month, metal) for metal in reversed(Medal)]
        whole = [month.replace(day=at + 1) for at in range(trophies[-1].days_needed)]
        most = sum(day in played or day >= today() for day in whole)
        won = trophy_for(month, days)
        ahead = next((each for each in trophies if days < each.days_needed <= most), None)
        self._picture.show_reward(won or trophies[0], earned=won is not None)
        count = trn(
            "{n} of {days} days played this month",
            "{n} of {days} days played this month",
            days,
            days=len(whole),
        )
        self.title.setText(count)
        self.bar.setAccessibleName(count)
        self.bar.setRange(0, len(whole))
        self.bar.setValue(days)
        parts = [reward_name(won)] if won else []
        parts += [_way_to(ahead)] if ahead else []
        self.detail.setText(" · ".join(parts))
        self.detail.setVisible(bool(parts))


def _way_to(trophy: Trophy) -> str:
    days = trophy.days_needed
    return {
        Medal.GOLD: tr("Gold trophy at {days} days", days=days),
        Medal.SILVER: tr("Silver trophy at {days} days", days=days),
        Medal.BRONZE: tr("Bronze trophy at {days} days", days=days),
    }[trophy.metal]
