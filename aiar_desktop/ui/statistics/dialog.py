"""The Statistics window. It opens on the game that is on the table."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QMenu, QPushButton, QStackedWidget, QTabWidget, QWidget

from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.model.session import Session
from aiar_desktop.profile.statistics.queries import as_chosen
from aiar_desktop.profile.store.rows import DAILY, IMPORTED, PUZZLE
from aiar_desktop.ui.dialogs.parts import choice_box, fit_on_screen
from aiar_desktop.ui.look import full_title
from aiar_desktop.ui.statistics.achievements import AchievementsPage
from aiar_desktop.ui.statistics.history import HistoryPage
from aiar_desktop.ui.statistics.losses import LossesPage
from aiar_desktop.ui.statistics.overview import Overview, PuzzlesOverview
from aiar_desktop.ui.statistics.page import StatisticsPage
from aiar_desktop.ui.statistics.transfer import HistoryTransfer
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import level_name
from aiar_desktop.ui.widgets import STRETCH, button, column, row

_GATHER_MS = 500
"""Games that are appraised within this time cause one refresh."""


class StatisticsDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        record = session.controller.state.record
        self.setWindowTitle(tr("Statistics"))
        self.transfer = HistoryTransfer(session, self)
        variants = (r.with_variant(each) for r in RULES.values() for each in ("", *r.variants))
        self._games = {full_title(rules): rules for rules in variants}
        titles = {
            "": tr("All games"),
            **{each: each for each in self._games},
            PUZZLE: tr("Puzzles"),
        }
        self.game = choice_box(tr("Game"), titles)
        rules = as_chosen(record.rules, record.code.level) if record.code else record.rules
        self.game.setCurrentText(titles[PUZZLE if record.puzzle else full_title(rules)])
        self.game.setMaxVisibleItems(len(titles))
        levels = {str(name): level_name(name) for name in (*Level, DAILY, IMPORTED)}
        self.level = choice_box(tr("Level"), {"": tr("All levels")} | levels)

        self.overview, self.puzzles = Overview(session), PuzzlesOverview(session)
        self.losses, self.history = LossesPage(session), HistoryPage(session)
        self.achievements = AchievementsPage(session)
        self.tabs, self._progress = QTabWidget(), QStackedWidget()
        self._progress.addWidget(self.overview)
        self._progress.addWidget(self.puzzles)
        self.tabs.addTab(self._progress, tr("&Progress"))
        self.tabs.addTab(self.losses, tr("How You &Lose"))
        self.tabs.addTab(self.history, tr("&History"))
        self.tabs.addTab(self.achievements, tr("&Achievements"))

        export = QPushButton(tr("Export"), autoDefault=False)
        export.setMenu(menu := QMenu(export))
        menu.addAction(tr("For a spreadsheet (CSV)…"), self.transfer.export_csv)
        menu.addAction(tr("For another computer (JSON)…"), self.transfer.export_json)
        importing = button(tr("Import…"), self.transfer.choose_import)
        resetting = button(tr("Reset…"), self._ask_reset)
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
        self.history.leaving.connect(self.accept)
        self.losses.leaving.connect(self.accept)
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self._show_findings)
        session.controller.appraiser.appraised.connect(self._gather)
        self.finished.connect(self.transfer.close)
        self._refresh()

    def reject(self) -> None:
        if not self.transfer.busy:
            super().reject()

    @property
    def _rules(self) -> Rules | None:
        return self._games.get(self.game.currentData())

    def _ask_reset(self) -> None:
        """Of what is in view, so that one game can be reset alone."""
        if not self.game.currentData():
            self.transfer.ask_reset()
        elif rules := self._rules:
            self.transfer.ask_reset(rules.name, rules.title)
        else:
            self.transfer.ask_reset(PUZZLE, self.game.currentText())

    def _gather(self) -> None:
        if not self._gathering.isActive():
            self._gathering.start()

    def _show_findings(self) -> None:
        if (self.overview.isVisible() or self.losses.isVisible()) and not self.transfer.busy:
            self._refresh()

    def _refresh(self) -> None:
        """Only the page in view, since a long history makes each take a moment."""
        puzzling, page = self.game.currentData() == PUZZLE, self.tabs.currentWidget()
        if puzzling and page in (self.losses, self.history):
            self.tabs.setCurrentWidget(page := self._progress)
        for each in (self.losses, self.history):
            self.tabs.setTabEnabled(self.tabs.indexOf(each), not puzzling)
        self._progress.setCurrentWidget(progress := self.puzzles if puzzling else self.overview)
        self.level.setEnabled(not puzzling and page is not self.achievements)
        shown = page if isinstance(page, StatisticsPage) else progress
        shown.refresh(self._rules, self.level.currentData() or None)
