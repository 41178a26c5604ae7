"""Preferences. Each change applies at once."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QLayout,
    QLineEdit,
    QSlider,
    QWidget,
)

from aiar_desktop.daily.results import checked_name
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.model.controller import Controller
from aiar_desktop.model.http import server_address
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.settings import FULL_VOLUME, Colour, DeckStyle, Language, Scheme, Speed
from aiar_desktop.ui.art.own_picture import FORMATS, copy_picture
from aiar_desktop.ui.dialogs import prompts
from aiar_desktop.ui.dialogs.parts import ChoiceTile, choice_box, close_button, fit_on_screen
from aiar_desktop.ui.table.pictures import run_picture
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.widgets import STRETCH, button, column, is_narrow, label, row

_PREVIEW = tuple(map(Card.from_text, ("KS", "7D")))
_SHORTEST_CHOICE = 14
"""In letters. Without it, a box is never narrower than its longest item."""
_UNDER_A_BOX = 22
_Choice = TypeVar("_Choice", bound=StrEnum)


class PreferencesDialog(QDialog):
    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.setWindowTitle(tr("Preferences"))
        beside = column if is_narrow(parent) else row
        sides = beside(column(self._look(), STRETCH), column(self._play(), STRETCH))
        sides.setSpacing(28)
        sides.setContentsMargins(18, 14, 18, 14)
        fit_on_screen(self, sides, foot=row(close_button(self)))
        self.finished.connect(self._take_fields)

    def _look(self) -> QLayout:
        colours = {
            Colour.GREEN: tr("Green"),
            Colour.BLUE: tr("Blue"),
            Colour.RED: tr("Red"),
            Colour.SLATE: tr("Slate"),
        }
        system = tr("As the system")
        speeds = {
            Speed.SYSTEM: system,
            Speed.OFF: tr("Off"),
            Speed.FAST: tr("Fast"),
            Speed.NORMAL: tr("Normal"),
            Speed.SLOW: tr("Slow"),
        }
        schemes = {Scheme.SYSTEM: system, Scheme.LIGHT: tr("Light"), Scheme.DARK: tr("Dark")}
        # Each language is named in itself, so that it can be found from any other.
        languages = {
            Language.SYSTEM: system,
            Language.ENGLISH: "English",
            Language.GERMAN: "Deutsch (von einem Sprachmodell übersetzt)",
            Language.FRENCH: "Français (traduit par un modèle de langage)",
            Language.SPANISH: "Español (traducido por un modelo de lenguaje)",
            Language.PORTUGUESE: "Português (traduzido por um modelo de linguagem)",
            Language.ITALIAN: "Italiano (tradotto da un modello linguistico)",
        }

        form = QFormLayout(verticalSpacing=10, horizontalSpacing=12)
        form.addRow(label(tr("Look"), "heading"))
        form.addRow(self._decks())
        form.addRow(table := label(tr("T&able:")), self._table(colours))
        table.setBuddy(self._tables)
        form.addRow(tr("Card &backs:"), self._choice("back", colours))
        form.addRow(tr("Lig&ht or dark:"), self._choice("scheme", schemes))
        form.addRow(tr("A&nimation:"), self._choice("speed", speeds))
        form.addRow(tr("&Language:"), self._choice("language", languages))
        form.addRow(self._switch("four_colours", tr("Four-colour &deck")))
        form.addRow(self._switch("show_clock", tr("Show the cloc&k")))
        form.addRow(self._switch("show_score", tr("Show the sco&re")))
        return form

    def _table(self, colours: Mapping[Colour, str]) -> QLayout:
        """The player's picture is a choice after the colours, once there is one."""
        settings, self._picture = self._controller.settings, Folders.of_user().picture
        self._tables = box = choice_box(
            tr("Table"), {each.value: text for each, text in colours.items()}
        )
        box.setObjectName("table")
        box.setCurrentIndex(list(colours).index(settings.table))
        if self._picture.is_file():
            box.addItem(tr("My picture"))
            if settings.picture:
                box.setCurrentIndex(len(colours))
        box.currentIndexChanged.connect(self._lay_table)
        return _spaced(box, button(tr("Choose a Pict&ure…"), self._choose_picture))

    def _lay_table(self) -> None:
        if colour := self._tables.currentData():
            self._controller.change_settings(table=Colour(colour), picture="")
        else:
            self._controller.change_settings(picture=f"{self._picture.stat().st_mtime_ns:x}")

    def _choose_picture(self) -> None:
        kinds = f"{tr('Pictures')} ({' '.join(f'*.{ending}' for ending in FORMATS)})"
        prompts.choose_file(self, tr("Choose a Picture for the Table"), kinds, self.take_picture)

    def take_picture(self, path: Path) -> None:
        try:
            copy_picture(path, self._picture)
        except (PhrasedError, OSError) as error:
            cause = say(error.phrase) if isinstance(error, PhrasedError) else error.strerror
            prompts.inform(self, tr("That picture cannot be used."), f"{path.name}: {cause}")
            return
        if self._tables.count() == len(Colour):
            self._tables.addItem(tr("My picture"))
        self._tables.setCurrentIndex(len(Colour))
        self._lay_table()

    def _decks(self) -> QLayout:
        names = {
            DeckStyle.PORTRAIT: tr("Portrait"),
            DeckStyle.TRADITIONAL: tr("Traditional"),
            DeckStyle.LARGE_PRINT: tr("Large print"),
        }
        self.decks = QButtonGroup(self)
        self._tiles = {
            style: ChoiceTile(self.decks, name, picture=self._preview(style))
            for style, name in names.items()
        }
        self._controller.changed.connect(self._show_previews)
        self.decks.button(list(names).index(self._controller.settings.deck)).setChecked(True)
        self.decks.idClicked.connect(
            lambda at: self._controller.change_settings(deck=list(names)[at])
        )
        return _spaced(*self._tiles.values())

    def _preview(self, style: DeckStyle) -> QPixmap:
        settings = replace(self._controller.settings, deck=style)
        return run_picture(_PREVIEW, settings, self.devicePixelRatioF())

    def _show_previews(self) -> None:
        for style, tile in self._tiles.items():
            tile.picture.setPixmap(self._preview(style))

    def _play(self) -> QLayout:
        volume = QSlider(Qt.Orientation.Horizontal)
        volume.setRange(0, FULL_VOLUME)
        volume.setSingleStep(5)
        volume.setObjectName("volume")
        volume.setTracking(False)
        volume.setValue(self._controller.settings.volume)
        volume.valueChanged.connect(
            lambda to: self._controller.change_settings(volume=to, muted=False)
        )
        form = QFormLayout(verticalSpacing=10, horizontalSpacing=12)
        form.addRow(label(tr("Sound"), "heading"))
        form.addRow(tr("&Volume:"), volume)
        form.addRow(label(tr("Coach"), "heading"))
        for name, text in {
            "show_tracker": tr("Show &the “Ranks left” panel"),
            "show_fits": tr("Highlight the cards that &fit"),
            "show_related": tr("Mark related cards when I &point at one"),
            "finish_forced": tr("Play the last cards for me when th&ey are forced"),
            "show_light": tr("Show whether the game can still be w&on"),
        }.items():
            form.addRow(self._switch(name, text))
        form.addRow(note := label(tr("This counts as a hint."), "quiet"))
        note.setIndent(_UNDER_A_BOX)
        form.addRow(label(tr("Daily Challenge leaderboard"), "heading"))
        self._server, self._name = self._field("server"), self._field("name")
        self._server.setPlaceholderText(tr("None: results stay on this computer"))
        self.complaint = label(role="warning")
        form.addRow(tr("&Server:"), self._server)
        form.addRow(tr("Your na&me:"), self._name)
        form.addRow(self.complaint)
        return form

    def _choice(self, name: str, texts: Mapping[_Choice, str]) -> QComboBox:
        values = list(texts)
        box = QComboBox(minimumContentsLength=_SHORTEST_CHOICE)
        box.setObjectName(name)
        box.addItems(list(texts.values()))
        box.setCurrentIndex(values.index(getattr(self._controller.settings, name)))
        box.currentIndexChanged.connect(
            lambda at: self._controller.change_settings(**{name: values[at]})
        )
        return box

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit(getattr(self._controller.settings, name))
        field.setObjectName(name)
        # Not at each key: half an address is some other server's.
        field.editingFinished.connect(self._take_fields)
        return field

    def _take_fields(self) -> None:
        server, name = self._server.text().strip(), self._name.text()
        self._controller.change_settings(server=server, name=name)
        complaint = "" if server_address(server) else tr("That is not a web address.")
        try:
            checked_name(name)
        except ValueError:
            complaint = complaint or tr("A name has 1 to 24 visible characters.")
        self.complaint.setText(complaint if server else "")

    def _switch(self, name: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setObjectName(name)
        box.setChecked(getattr(self._controller.settings, name))
        box.toggled.connect(lambda on: self._controller.change_settings(**{name: on}))
        return box


def _spaced(*parts: QWidget) -> QLayout:
    """A row within a form would have no gaps."""
    layout = row(*parts)
    layout.setSpacing(8)
    return layout
