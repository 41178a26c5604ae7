"""The main window: it joins the actions to the models and the dialogs.

Each dialog is imported when it is first opened, so that the table appears sooner.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShortcut
from PySide6.QtWidgets import QMainWindow

from aiar_desktop.model.coach import Coach
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.leaderboard_client import LeaderboardClient
from aiar_desktop.profile.record import Record
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.play.screen import PlayScreen
from aiar_desktop.ui.shell.actions import Do, change_icon, colour_icons, make_actions
from aiar_desktop.ui.shell.deal_requests import DealRequests
from aiar_desktop.ui.shell.menus import Menus
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import deal_title
from aiar_desktop.ui.widgets import DialogWatch, open_once

SMALLEST = (800, 560)
_FIRST_SIZE = (1180, 820)
_MOST_OF_THE_SCREEN = 0.94
"""Leaves room for the window's frame."""
_REFUSAL_MS = 10_000
_HELP = (Do.HINT, Do.REWIND, Do.REVIEW, Do.COPY_BOARD, Do.SAVE_AS)
"""What draws on the solver, or takes the board to where another could."""


class Window(QMainWindow):
    def __init__(self, controller: Controller, coach: Coach, client: LeaderboardClient) -> None:
        super().__init__()
        self.controller, self.coach, self._client = controller, coach, client
        self.deals = DealRequests(controller, self)
        self.do = make_actions(self, self._handlers())
        colour_icons(self.do)
        self.menus = Menus(self, self.do, controller)
        self.play_screen = PlayScreen(controller, coach, self.do)
        self.setCentralWidget(self.play_screen)
        self.setAcceptDrops(True)
        room = self.screen().availableSize() * _MOST_OF_THE_SCREEN
        self.setMinimumSize(QSize(*SMALLEST).boundedTo(room))
        if not self.restoreGeometry(
            QByteArray.fromBase64(controller.preferences.now.window.encode(errors="replace"))
        ):
            self.resize(QSize(*_FIRST_SIZE).boundedTo(room))

        QShortcut(Qt.Key.Key_Escape, self).activated.connect(self.play_screen.escape)
        self.menus.game_chosen.connect(controller.switch_to)
        self.menus.game_chosen.connect(self.play_screen.end_review)
        self.menus.level_chosen.connect(self.deals.deal_level)
        self.deals.noted.connect(self.play_screen.note)
        self.deals.took_over.connect(self.play_screen.end_review)
        self.play_screen.take_over.connect(self.deals.take_over)
        self.play_screen.play_area.rescaled.connect(lambda: colour_icons(self.do))
        self.play_screen.refreshed.connect(self._refresh)
        controller.noticed.connect(self.show_notices, Qt.ConnectionType.QueuedConnection)
        client.refused.connect(self._tell_refusal)
        DialogWatch(self).blocked.connect(self._blocked)
        self.play_screen.refresh()
        self.play_screen.setFocus()

    def show_notices(self) -> None:
        if notices := self.controller.take_notices():
            prompts.warn(self, tr("About your saved data"), "\n\n".join(map(say, notices)))

    def show_preferences(self) -> None:
        from aiar_desktop.ui.dialogs.preferences import PreferencesDialog

        open_once(PreferencesDialog(self.controller.preferences, self))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.controller.clock.hold("minimised", self.isMinimized())
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # never take the file from its owner
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.deals.receive(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self.controller.saving_problem:
            event.ignore()
            self._quit()
            return
        self.play_screen.end_review()
        self.controller.preferences.change(
            window=bytes(self.saveGeometry().toBase64().data()).decode()
        )
        super().closeEvent(event)

    def _handlers(self) -> dict[Do, Callable[[], object]]:
        controller, coach, deals = self.controller, self.coach, self.deals
        handlers: dict[Do, Callable[[], object]] = {
            Do.DAILY: self._show_daily,
            Do.NEW_GAME: deals.choose_game,
            Do.NEXT_DEAL: deals.deal_next,
            Do.RESTART: controller.table.restart,
            Do.PAUSE: self._toggle_pause,
            Do.END_GAME: self._end_game,
            Do.OPEN: deals.open_board,
            Do.SAVE_AS: self._save_board,
            Do.STATISTICS: self._show_statistics,
            Do.PREFERENCES: self.show_preferences,
            Do.FULL_SCREEN: self._toggle_full_screen,
            Do.QUIT: self._quit,
            Do.UNDO: controller.table.undo,
            Do.REDO: controller.table.redo,
            Do.COPY_BOARD: self._copy_board,
            Do.COPY_CODE: self._copy_code,
            Do.PASTE: deals.paste,
            Do.HINT: coach.hint,
            Do.REWIND: coach.rewind,
            Do.REVIEW: self._review,
            Do.SHOW_SOLUTION: self._show_solution,
            Do.PLAY_SOLUTION: self._toggle_solution,
            Do.STEP_SOLUTION: self._step_solution,
            Do.TAKE_OVER: coach.dismiss,
            Do.MARK: coach.set_mark,
            Do.JUMP: coach.jump,
            Do.CLEAR_MARK: coach.clear_mark,
            Do.HOW_TO_PLAY: self._show_rules,
            Do.KEYS: self._show_keys,
            Do.ABOUT: self._show_about,
        }
        return handlers | {name: self._helping(handlers[name]) for name in _HELP}

    def _helping(self, help_out: Callable[[], object]) -> Callable[[], None]:
        return lambda: self._with_consent(self._shown_record, help_out)

    def _with_consent(self, record: Record, help_out: Callable[[], object]) -> None:
        """The first help with a ranked game is asked about, because it marks the result."""
        if record.needs_consent:
            detail = tr("Your result will be marked as hinted, and ranked after all that are not.")
            prompts.ask(
                self, tr("Use help in the Daily Challenge?"), detail, tr("Use Help"), help_out
            )
        else:
            help_out()

    @property
    def _shown_record(self) -> Record:
        return self.play_screen.review.record if self.play_screen.review else self.controller.record

    def _refresh(self) -> None:
        controller, coach = self.controller, self.coach
        game, reviewing = controller.table.game, self.play_screen.review is not None
        at_play = not (reviewing or controller.paused)
        open_game = at_play and not game.position.is_won
        record = controller.record
        # A ranked game has a result only when no move is left.
        may_end = game.position.is_dead_end if record.competing else record.in_progress
        enabled = {
            Do.RESTART: at_play and game.played > 0,
            Do.UNDO: at_play and game.can_undo,
            Do.REDO: at_play and game.can_redo,
            Do.PAUSE: controller.paused or open_game,
            Do.END_GAME: at_play and may_end,
            Do.COPY_BOARD: not controller.paused,
            Do.SAVE_AS: not controller.paused,
            Do.COPY_CODE: self._shown_record.code is not None,
            Do.HINT: open_game,
            Do.REWIND: open_game and game.played > 0,
            Do.REVIEW: at_play and bool(game.line),
            Do.SHOW_SOLUTION: open_game and not record.competing,
            Do.MARK: open_game,
            Do.JUMP: at_play and coach.can_jump,
            Do.CLEAR_MARK: coach.mark is not None,
        }
        for name, possible in enabled.items():
            self.do[name].setEnabled(possible)
        self.menus.levels.setEnabled(not reviewing)
        self.do[Do.PAUSE].setIconText(tr("Resume") if controller.paused else tr("Pause"))
        change_icon(self.do[Do.PAUSE], "resume" if controller.paused else "pause")
        self.do[Do.PLAY_SOLUTION].setIconText(tr("Pause") if coach.playing_solution else tr("Play"))
        self.setWindowTitle(deal_title(self._shown_record))

    def _blocked(self, by_a_dialog: bool) -> None:
        self.controller.clock.hold("dialog", by_a_dialog)
        self.coach.play_solution(False)

    def _quit(self) -> None:
        if problem := self.controller.saving_problem:
            detail = tr("Your latest play is not saved: {problem}.", problem=problem)
            prompts.ask(self, tr("Quit without saving?"), detail, tr("Quit"), self.close)
        else:
            self.close()

    def _toggle_pause(self) -> None:
        self.coach.play_solution(False)
        self.play_screen.pointer.cancel()
        self.controller.pause(not self.controller.paused)

    def _end_game(self) -> None:
        self.coach.dismiss()
        if self.controller.table.position.is_dead_end:
            self.controller.give_up()
        else:
            detail = tr("It will count as lost.")
            prompts.ask(self, tr("End this game?"), detail, tr("End Game"), self.controller.give_up)

    def _review(self) -> None:
        record = self.controller.record
        if record.practice:  # the moves on the table are the ones that the player is asking about
            record = replace(
                record, game=record.practice.at(len(record.practice.line)), practice=None
            )
        self.play_screen.begin_review(record)

    def _show_solution(self) -> None:
        if self.controller.record.finished:
            self.coach.show_solution()
        else:
            detail = tr("A game whose solution was shown counts as lost.")
            prompts.ask(
                self,
                tr("Show the solution?"),
                detail,
                tr("Show Solution"),
                self.coach.show_solution,
            )

    def _toggle_solution(self) -> None:
        self.coach.play_solution(not self.coach.playing_solution)

    def _step_solution(self) -> None:
        self.coach.play_solution(False)
        self.coach.step_solution()

    def _save_board(self) -> None:
        self.controller.let_out(self._shown_record)
        self.deals.save_board(self.play_screen.table_scene.table.position)

    def _copy_board(self) -> None:
        self.controller.let_out(self._shown_record)
        self.deals.copy_board(self.play_screen.table_scene.table.position)

    def _copy_code(self) -> None:
        if code := self._shown_record.code:
            self.deals.copy_code(code)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _show_statistics(self) -> None:
        from aiar_desktop.ui.statistics.dialog import StatisticsDialog

        dialog = StatisticsDialog(self.controller, self)
        dialog.play_again.connect(self._play_again)
        dialog.review.connect(self._review_saved)
        open_once(dialog)

    def _play_again(self, record: Record) -> None:
        self._with_consent(record, partial(self.deals.play_again, record))

    def _review_saved(self, record: Record) -> None:
        self._with_consent(record, partial(self.play_screen.begin_review, record))

    def _show_daily(self) -> None:
        from aiar_desktop.ui.daily.dialog import DailyDialog

        open_once(DailyDialog(self.controller, self._client, self))

    def _tell_refusal(self, cause: str) -> None:
        from aiar_desktop.ui.daily.dialog import refusal_text

        self.play_screen.note(refusal_text(cause), _REFUSAL_MS)

    def _show_rules(self, keys: bool = False) -> None:
        from aiar_desktop.ui.dialogs.how_to_play import HowToPlayDialog

        open_once(HowToPlayDialog(self.controller, self.do, self, at_keys=keys))

    def _show_keys(self) -> None:
        self._show_rules(keys=True)

    def _show_about(self) -> None:
        from aiar_desktop.ui.dialogs.about import AboutDialog

        open_once(AboutDialog(self))
