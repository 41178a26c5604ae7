"""Every visible string passes through here on its way to Qt's translators."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.files import resource
from aiar_desktop.profile.settings import Language

CONTEXT = "aiar"
"""One context for the whole app, since the same sentence always means the same here."""

_installed: list[QTranslator] = []


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill in its `{names}`."""
    return _filled(text, QCoreApplication.translate(CONTEXT, text), values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a text about `{n}` things. `many` is the key; `one` serves English alone."""
    text = QCoreApplication.translate(CONTEXT, many, None, n)
    return _filled(many, one if text == many and n == 1 else text, {"n": number(n), **values})


def say(phrase: Phrase) -> str:
    return tr(phrase.template, **phrase.values)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def install(language: Language, app: QCoreApplication) -> None:
    """Widgets made from now on speak this language."""
    while _installed:
        app.removeTranslator(_installed.pop())
    system = QLocale.system()
    wanted = system.uiLanguages() if language is Language.SYSTEM else [language.value]
    spoken = (name.split("-")[0] for name in wanted)
    code = next((name for name in spoken if name in list(Language)), Language.ENGLISH.value)
    QLocale.setDefault(system if system.name().startswith(code) else QLocale(code))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), (CONTEXT, str(resource("translations")))):
        translator = QTranslator()
        if code != Language.ENGLISH and translator.load(QLocale(code), name, "_", folder):
            app.installTranslator(translator)
            _installed.append(translator)


class _Name(str):
    """A text with a gender, with which the sentence around it can agree.

    The German for Queen is `Dame|1`, so `{card:den/die/das} {card}` takes the second article.
    """

    gender = 0

    def __format__(self, forms: str) -> str:
        return forms.split("/")[self.gender] if forms else str(self)


def _filled(source: str, text: str, values: dict[str, object]) -> str:
    said = {name: _as_name(each) for name, each in values.items()}
    text, _, gender = text.partition("|")
    filled = text.format(**said)
    # A translation may begin its sentence with a card's article, which has no capital.
    if _installed and source.endswith(".") and not source[0].islower():
        return filled[:1].upper() + filled[1:]
    name = _Name(filled)
    name.gender = int(gender) if gender else next((each.gender for each in said.values()), 0)
    return name


def _as_name(value: object) -> _Name:
    said = say(value) if isinstance(value, Phrase) else value
    return said if isinstance(said, _Name) else _Name(said)
