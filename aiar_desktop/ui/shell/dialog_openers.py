"""Opening each dialog. Its module is imported only then, so that the table appears sooner."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from aiar_desktop.model.session import Session
from aiar_desktop.play.transition import Confirmation
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.widgets import open_once

if TYPE_CHECKING:
    from aiar_desktop.model.challenger import Challenge


class DialogOpeners(QObject):
    history_changed = Signal()

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window

    def new_game(self) -> None:
        from aiar_desktop.ui.dialogs.new_game import NewGameDialog

        open_once(NewGameDialog(self._session, self._window))

    def daily(self) -> None:
        from aiar_desktop.ui.daily.dialog import DailyDialog

        open_once(DailyDialog(self._session, self._window))

    def puzzles(self) -> None:
        from aiar_desktop.ui.puzzles.dialog import PuzzlesDialog

        open_once(PuzzlesDialog(self._session, self._window))

    def statistics(self) -> None:
        from aiar_desktop.ui.statistics.dialog import StatisticsDialog

        dialog = StatisticsDialog(self._session, self._window)
        dialog.transfer.history_changed.connect(self.history_changed)
        open_once(dialog)

    def preferences(self) -> None:
        from aiar_desktop.ui.dialogs.preferences import PreferencesDialog

        open_once(PreferencesDialog(self._session.controller, self._window))

    def how_to_play(self, actions: Mapping[Do, QAction]) -> None:
        from aiar_desktop.ui.dialogs.how_to_play import HowToPlayDialog

        open_once(HowToPlayDialog(self._session.controller.state, actions, self._window))

    def challenge(self, challenge: "Challenge") -> None:
        from aiar_desktop.ui.dialogs.challenge import ChallengeDialog

        open_once(ChallengeDialog(challenge, self._session.challenger, self._window))

    def about(self) -> None:
        from aiar_desktop.ui.dialogs.about import AboutDialog

        open_once(AboutDialog(self._window))

    def confirm(self, asked: Confirmation) -> None:
        from aiar_desktop.ui.dialogs.prompts import confirm

        confirm(self._window, asked, partial(self._session.controller.run, asked.then))

    def notices(self) -> None:
        if notices := self._session.controller.take_notices():
            from aiar_desktop.ui.dialogs.prompts import inform

            inform(self._window, tr("About your saved data"), "\n\n".join(map(say, notices)))

    def quit(self) -> None:
        """It asks first only if something is not saved."""
        if problem := self._session.controller.saving_problem:
            from aiar_desktop.ui.dialogs.prompts import ask

            detail = tr("Your latest play is not saved: {problem}.", problem=problem)
            ask(self._window, tr("Quit without saving?"), detail, tr("Quit"), self._window.close)
        else:
            self._window.close()
