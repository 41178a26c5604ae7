"""The player's settings, and the JSON file that keeps them."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.typed_text import decode
from aiar_desktop.files import write_atomically
from aiar_desktop.games import FIRST_GAME, RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.folders import unused_name

MIGRATIONS: list[Callable[[dict[str, Any]], dict[str, Any]]] = []
"""Entry `n` turns the values of version `n + 1` into those of the next."""

FULL_VOLUME = 100


class Speed(StrEnum):
    SYSTEM = "system"
    """Normal, or off where the desktop asks for reduced motion."""
    OFF = "off"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"


class Colour(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    SLATE = "slate"


class DeckStyle(StrEnum):
    PORTRAIT = "portrait"
    TRADITIONAL = "traditional"
    LARGE_PRINT = "large-print"


class Scheme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Language(StrEnum):
    SYSTEM = "system"
    ENGLISH = "en"
    GERMAN = "de"
    FRENCH = "fr"
    SPANISH = "es"
    PORTUGUESE = "pt"
    ITALIAN = "it"


@dataclass(frozen=True)
class Settings:
    """What the player has chosen, and what the app remembers between launches."""

    speed: Speed = Speed.SYSTEM
    table: Colour = Colour.GREEN
    picture: str = ""
    """While the player's own picture lies on the table, a stamp that differs for each."""
    deck: DeckStyle = DeckStyle.PORTRAIT
    back: Colour = Colour.BLUE
    four_colours: bool = False
    scheme: Scheme = Scheme.SYSTEM
    language: Language = Language.SYSTEM
    volume: int = 60
    """From 0 to `FULL_VOLUME`."""
    muted: bool = False
    show_clock: bool = True
    show_score: bool = True
    show_tracker: bool = True
    show_fits: bool = False
    show_related: bool = True
    """Whether pointing at a card highlights those that are related to it."""
    show_light: bool = False
    finish_forced: bool = True
    """Whether forced moves that clear the table play themselves."""
    uses_odds: bool = False
    """Whether the player has ever asked for odds. Until then, their memory is spared."""
    newcomer: bool = True
    told: str = ""
    """The things that are said only once and have been, as words with spaces between."""
    puzzling: bool = False
    """Whether a puzzle is on the table."""
    game: str = FIRST_GAME.name
    day: str = ""
    """The date of the Daily Challenge, while one is on the table."""
    server: str = ""
    name: str = ""
    levels: dict[str, Level] = field(default_factory=dict)
    window: str = ""
    """Qt's record of the window's size and place, in base 64."""

    def level_of(self, rules: Rules) -> Level:
        return self.levels.get(rules.name, Level(rules.first_level))

    def has_told(self, word: str) -> bool:
        return word in self.told.split()

    def having_told(self, word: str) -> Self:
        return self if self.has_told(word) else replace(self, told=f"{self.told} {word}".strip())


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._stored: dict[str, Any] = {}
        """Kept so that values this version does not know survive a save."""
        self._hands_off = False
        self.notice: Phrase | None = None
        """Something that the player should be told about the last load."""

    def load(self) -> Settings:
        try:
            self._stored = self._read()
        except FileNotFoundError:
            pass
        except OSError as error:
            self._hands_off = not isinstance(error, NotADirectoryError)
            if self._hands_off:
                self.notice = _unreadable(self._path, error)
        except (ValueError, RecursionError):
            self._set_aside()
        defaults = Settings()
        names = (setting.name for setting in fields(Settings))
        return Settings(
            **{n: _checked(n, self._stored.get(n), getattr(defaults, n)) for n in names}
        )

    def save(self, settings: Settings) -> None:
        """Raises OSError."""
        if not self._hands_off:
            values = self._stored | asdict(settings) | {"version": len(MIGRATIONS) + 1}
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, f"{json.dumps(values, indent=2)}\n".encode())

    def _read(self) -> dict[str, Any]:
        values = json.loads(decode(self._path.read_bytes()))
        version = values.get("version", 1) if isinstance(values, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("not a settings file")
        if version > len(MIGRATIONS) + 1:
            self._hands_off = True
            self.notice = Phrase(
                "Your settings are from a newer version of All in a Row. They are left as they "
                "are, and changes made here are not saved."
            )
            return {}
        for migrate in MIGRATIONS[version - 1 :]:
            values = migrate(values)
        return dict(values)

    def _set_aside(self) -> None:
        try:
            kept = self._path.rename(unused_name(self._path, "damaged"))
            self.notice = Phrase(
                "Your settings file was damaged, so the standard settings are in use. "
                "The file is kept as {path}.",
                path=kept,
            )
        except OSError as error:
            self._hands_off = True
            self.notice = _unreadable(self._path, error)


def _unreadable(path: Path, error: OSError) -> Phrase:
    return Phrase(
        "The settings in {path} cannot be used ({cause}), so the standard settings are in use.",
        path=path,
        cause=error.strerror,
    )


def _checked(name: str, value: object, default: Any) -> Any:
    """The stored value if it is a possible one, otherwise the default."""
    if name == "game":
        return value if value in list(RULES) else default
    if name == "levels" and isinstance(value, dict):
        return {game: Level(level) for game, level in value.items() if level in list(Level)}
    if name == "volume" and value not in range(FULL_VOLUME + 1):
        return default
    if isinstance(default, StrEnum):
        return next((member for member in type(default) if member == value), default)
    return value if type(value) is type(default) else default
