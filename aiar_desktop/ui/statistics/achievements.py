"""The list of achievements, with how far each has come."""

from datetime import datetime

from aiar_desktop.profile.statistics.achievements import Standing, standings
from aiar_desktop.profile.store.games_file import GamesFile
from aiar_desktop.ui.statistics.shares import Share, Shares
from aiar_desktop.ui.text.language import number, say, tr
from aiar_desktop.ui.text.words import day_name


class AchievementsPage(Shares):
    def __init__(self, games_file: GamesFile) -> None:
        super().__init__(tr("Achievements"))
        self._games_file = games_file

    def refresh(self) -> None:
        self.show_shares(list(map(_share, self._games_file.read(standings))))


def _share(standing: Standing) -> Share:
    (title, task, _, needed), done = standing.achievement, standing.done
    text = tr("{done} of {needed}", done=number(done), needed=number(needed))
    if standing.earned:
        text = day_name(datetime.fromtimestamp(standing.earned).astimezone().date())
    return Share(f"{'★' if standing.earned else '☆'} {say(title)}: {say(task)}", done, needed, text)
