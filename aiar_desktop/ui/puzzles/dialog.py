"""The Choose Puzzles screen: by theme and difficulty, or those that were missed."""

from functools import partial

from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QDialogButtonBox,
    QProgressBar,
    QWidget,
)

from aiar_desktop.model.session import Session
from aiar_desktop.profile import puzzles
from aiar_desktop.profile.statistics.achievements import ACHIEVEMENTS, Emblem, standing
from aiar_desktop.puzzles.choice import Band, Choice, Standing
from aiar_desktop.puzzles.themes import THEME_LESSONS, THEME_NAMES
from aiar_desktop.ui.dialogs.parts import ChoiceTile, Tiles, choice_box, fit_on_screen
from aiar_desktop.ui.rewards.art import RewardPicture
from aiar_desktop.ui.statistics.headline import Headline
from aiar_desktop.ui.text.language import number, say, tr
from aiar_desktop.ui.widgets import STRETCH, column, frame, label, row

_TILE_WIDTH, _HEADER_WIDTH, _BADGE_SIDE = 280, 195, 54


class PuzzlesDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._navigator, self._read = session.navigator, session.games_file.read
        self._results, self._tries = self._read(puzzles.results), self._read(puzzles.rated_tries)
        self.setWindowTitle(tr("Choose Puzzles"))
        self._choices = [Choice(), Choice(result=Standing.MISSED), *map(Choice, THEME_NAMES)]
        self.kinds = QButtonGroup(self)
        tiles = Tiles([*map(self._tile, self._choices)], _TILE_WIDTH, across=(2, 1))
        names = (tr("Easy"), tr("Medium"), tr("Hard"), tr("Very hard"))
        bands = dict(zip(map(str, Band), names, strict=True))
        self.band = choice_box(tr("Difficulty"), {"": tr("To suit my rating")} | bands)
        (caption := label(tr("&Difficulty:"))).setBuddy(self.band)
        self.none_fits = label(tr("No puzzle fits this choice."), "warning")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.play = buttons.addButton(tr("Start Puzzle"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.play.setDefault(True)
        buttons.accepted.connect(self._play)
        buttons.rejected.connect(self.reject)
        foot = column(self.none_fits, row(caption, self.band, STRETCH, buttons))
        page = column(self._header(), tiles)
        page.setStretch(1, 1)
        fit_on_screen(self, page, 820, 470, foot=foot)

        last = self._navigator.puzzle_choice or Choice()
        kind = last._replace(band="")
        chosen = self.kinds.button(self._choices.index(kind) if kind in self._choices else 0)
        chosen.setChecked(True)
        chosen.setFocus()
        self.band.setCurrentIndex(self.band.findData(str(last.band)))
        self.kinds.idToggled.connect(self._refresh)
        self.band.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def _header(self) -> Tiles:
        rating, streak = self._read(puzzles.player_rating), self._read(puzzles.streak)
        self.rating, self.streak = Headline(Emblem.MOUNTAIN), Headline(Emblem.FLAME)
        self.rating.tell(tr("Your rating"), str(rating), "")
        self.streak.tell(tr("Solved in a row"), number(streak), "")
        shelf = row(STRETCH)
        badges = (each for each in ACHIEVEMENTS if each.for_puzzles)
        for badge in sorted(badges, key=lambda each: each.needed):
            earned = self._read(partial(standing, achievement=badge)).earned
            shelf.addWidget(picture := RewardPicture(_BADGE_SIDE, badge, bool(earned)))
            picture.setToolTip(f"{say(badge.title)}. {say(badge.task)}")
            picture.setAccessibleName(picture.toolTip())
        shelf.addStretch()
        shelf_tile = frame("tile", column(label(tr("Puzzle badges"), "heading"), shelf))
        return Tiles([self.rating, self.streak, shelf_tile], _HEADER_WIDTH, across=(3, 2, 1))

    def _tile(self, choice: Choice) -> ChoiceTile:
        if choice.result:
            missed = number(len(choice.numbers(self._results)))
            return ChoiceTile(
                self.kinds, tr("Those I missed"), tr("Try them again, unrated."), aside=missed
            )
        title, detail = tr("A bit of everything"), tr("A different idea each time.")
        for theme, name in THEME_NAMES.items():
            if theme == choice.theme:
                title, detail = say(name), say(THEME_LESSONS[theme])
        tries = [each.solved for each in self._tries if choice.theme in ("", each.theme)]
        solved = tr("{done} of {tried} solved", done=number(sum(tries)), tried=number(len(tries)))
        tile = ChoiceTile(self.kinds, title, detail, aside=solved if tries else "")
        bar = QProgressBar(textVisible=False, maximum=max(1, len(tries)), value=sum(tries))
        bar.setAccessibleName(solved)
        if layout := tile.layout():
            layout.addWidget(bar)
        return tile

    def _refresh(self) -> None:
        self._choice = self._choices[self.kinds.checkedId()]._replace(band=self.band.currentData())
        self._first = self._read(partial(puzzles.number_for, choice=self._choice))
        self.play.setEnabled(self._first is not None)
        self.none_fits.setVisible(self._first is None)

    def _play(self) -> None:
        if self._first:
            self.accept()
            self._navigator.open_puzzle(self._first, choice=self._choice)
