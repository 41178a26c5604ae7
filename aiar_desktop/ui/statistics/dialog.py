"""The Statistics window. It opens on the game that is on the table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QMenu, QPushButton, QTabWidget, QWidget

from aiar_desktop.games import RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.model.session import Session
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.store.rows import DAILY, IMPORTED
from aiar_desktop.ui.dialogs.parts import choice_box, fit_on_screen
from aiar_desktop.ui.look import full_title
from aiar_desktop.ui.statistics.achievements import AchievementsPage
from aiar_desktop.ui.statistics.figures_page import FiguresPage
from aiar_desktop.ui.statistics.history_page import HistoryPage
from aiar_desktop.ui.statistics.losses import LossesPage
from aiar_desktop.ui.statistics.overview import Overview
from aiar_desktop.ui.statistics.puzzles import PuzzlesPage
from aiar_desktop.ui.statistics.transfer import Transfer
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import level_name
from aiar_desktop.ui.widgets import STRETCH, button, column, row


class StatisticsDialog(QDialog):
    play_again = Signal(object)
    review = Signal(object)
    watch = Signal(object)
    """Each with a Record."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        games_file, self._controller = session.games_file, session.controller
        record = self._controller.state.record
        self.setWindowTitle(tr("Statistics"))
        self.transfer = Transfer(session, self)
        self._games = [
            rules.with_variant(each) for rules in RULES.values() for each in ("", *rules.options)
        ]
        self.game = choice_box(tr("Game"), {title: title for title in map(full_title, self._games)})
        self.game.setCurrentText(full_title(record.rules))
        self.game.setMaxVisibleItems(len(self._games))
        levels = {str(name): level_name(name) for name in (*Level, DAILY, IMPORTED)}
        self.level = choice_box(tr("Level"), {"": tr("All levels")} | levels)
        self.overview, self.losses = Overview(games_file), LossesPage(games_file)
        self.tabs, self.puzzles = QTabWidget(), PuzzlesPage(games_file)
        self.achievements = AchievementsPage(games_file, self.tabs.tabBar())
        self.history, self.figures = (
            HistoryPage(session.controller.archive),
            FiguresPage(games_file),
        )
        self.tabs.addTab(self.overview, tr("&Overview"))
        self.tabs.addTab(self.figures, tr("All &Figures"))
        self.tabs.addTab(self.losses, tr("How You &Lose"))
        self.tabs.addTab(self.history, tr("&History"))
        self.tabs.addTab(self.puzzles, tr("&Puzzles"))
        self.tabs.addTab(self.achievements, tr("&Achievements"))
        self.tabs.setCurrentWidget(self.puzzles if record.puzzle else self.overview)

        export = QPushButton(tr("Export"), autoDefault=False)
        export.setMenu(menu := QMenu(export))
        menu.addAction(tr("For a spreadsheet (CSV)…"), self.transfer.export_csv)
        menu.addAction(tr("For another computer (JSON)…"), self.transfer.export_json)
        importing = button(tr("Import…"), self.transfer.choose_import)
        resetting = button(tr("Reset…"), self.transfer.ask_reset)
        last_row = row(export, importing, resetting, STRETCH, button(tr("Close"), self.reject))
        pages = column(row(self.game, self.level, STRETCH), self.tabs)
        fit_on_screen(self, pages, 1040, 620, foot=last_row)

        for signal in (
            self.game.currentIndexChanged,
            self.level.currentIndexChanged,
            self.tabs.currentChanged,
            self.transfer.history_changed,
        ):
            signal.connect(self._refresh)
        for chosen, told in (
            (self.history.play_again, self.play_again),
            (self.history.review, self.review),
            (self.history.watch, self.watch),
        ):
            chosen.connect(self.accept)
            chosen.connect(told)
        self._controller.appraiser.weighed.connect(self._refresh_overview)
        self.finished.connect(self.transfer.close)
        self._refresh()

    def reject(self) -> None:
        if not self.transfer.busy:
            super().reject()

    def _refresh_overview(self) -> None:
        if self.overview.isVisible() and not self.transfer.busy:
            self._refresh()

    def _refresh(self) -> None:
        """Only the page in view, since a long history makes each take a moment."""
        rules, page = self._games[self.game.currentIndex()], self.tabs.currentWidget()
        scope = Scope.of(rules, self.level.currentData() or None)
        for box in (self.game, self.level):
            box.setEnabled(page not in (self.puzzles, self.achievements))
        if page is self.overview and rules.expects_scores:  # for its chart of skill
            self._controller.change_settings(uses_odds=True)
        if isinstance(page, Overview | FiguresPage):
            page.show_game(rules, scope.level)
        elif isinstance(page, LossesPage | HistoryPage):
            page.show_scope(scope)
        elif isinstance(page, PuzzlesPage | AchievementsPage):
            page.refresh()
