"""Preferences. Each change applies at once."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from aiar_desktop.daily.results import checked_name
from aiar_desktop.model.http import server_address
from aiar_desktop.model.preferences import Preferences
from aiar_desktop.profile.settings import Colour, Language, Scheme, Speed
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import coach_options
from aiar_desktop.ui.widgets import column, label

_Choice = TypeVar("_Choice", bound=StrEnum)


class PreferencesDialog(QDialog):
    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.setWindowTitle(tr("Preferences"))
        colours = {
            Colour.GREEN: tr("Green"),
            Colour.BLUE: tr("Blue"),
            Colour.RED: tr("Red"),
            Colour.SLATE: tr("Slate"),
        }
        speeds = {
            Speed.OFF: tr("Off"),
            Speed.FAST: tr("Fast"),
            Speed.NORMAL: tr("Normal"),
            Speed.SLOW: tr("Slow"),
        }
        system = tr("As the system")
        schemes = {Scheme.SYSTEM: system, Scheme.LIGHT: tr("Light"), Scheme.DARK: tr("Dark")}
        # Each language is named in itself, so that it can be found from any other.
        languages = {
            Language.SYSTEM: system,
            Language.ENGLISH: "English",
            Language.GERMAN: "Deutsch (von einem Sprachmodell übersetzt)",
            Language.FRENCH: "Français (traduit par un modèle de langage)",
        }

        form = QFormLayout()
        form.addRow(label(tr("Look"), "heading"))
        form.addRow(tr("T&able:"), self._choice("table", colours))
        form.addRow(tr("Card &backs:"), self._choice("back", colours))
        form.addRow(tr("Lig&ht or dark:"), self._choice("scheme", schemes))
        form.addRow(tr("A&nimation:"), self._choice("speed", speeds))
        form.addRow(tr("&Language:"), self._choice("language", languages))
        form.addRow(self._switch("four_colours", tr("Four-colour &deck")))
        form.addRow(self._switch("show_clock", tr("Show the cloc&k")))
        coach = [self._switch(name, text) for name, text in coach_options().items()]
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        for widget in (
            label(tr("Coach"), "heading"),
            *coach,
            label(tr("Daily Challenge leaderboard"), "heading"),
        ):
            form.addRow(widget)
        self._server, self._name = self._field("server"), self._field("name")
        self._server.setPlaceholderText(tr("None: results stay on this computer"))
        self.complaint = label(role="warning")
        form.addRow(tr("&Server:"), self._server)
        form.addRow(tr("Your na&me:"), self._name)
        self.finished.connect(self._take_fields)
        layout = column(form, self.complaint, buttons)
        layout.setContentsMargins(18, 14, 18, 14)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def _choice(self, name: str, texts: Mapping[_Choice, str]) -> QComboBox:
        values = list(texts)
        box = QComboBox()
        box.setObjectName(name)
        box.addItems(list(texts.values()))
        box.setCurrentIndex(values.index(getattr(self._preferences.now, name)))
        box.currentIndexChanged.connect(lambda at: self._preferences.change(**{name: values[at]}))
        return box

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit(getattr(self._preferences.now, name))
        field.setObjectName(name)
        # Not at each key: half an address is some other server's.
        field.editingFinished.connect(self._take_fields)
        return field

    def _take_fields(self) -> None:
        server, name = self._server.text().strip(), self._name.text()
        self._preferences.change(server=server, name=name)
        complaint = "" if server_address(server) else tr("That is not a web address.")
        try:
            checked_name(name)
        except ValueError:
            complaint = complaint or tr("A name has 1 to 24 visible characters.")
        self.complaint.setText(complaint if server else "")

    def _switch(self, name: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setObjectName(name)
        box.setChecked(getattr(self._preferences.now, name))
        box.toggled.connect(lambda on: self._preferences.change(**{name: on}))
        return box
