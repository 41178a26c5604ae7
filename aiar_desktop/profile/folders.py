"""Where a player's files live."""

import os
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from platformdirs import PlatformDirs


class Folders(NamedTuple):
    config: Path
    data: Path
    logs: Path

    @classmethod
    def under(cls, home: Path) -> Self:
        return cls(home / "config", home / "data", home / "logs")

    @classmethod
    def of_user(cls) -> Self:
        if home := os.environ.get("AIAR_HOME"):
            return cls.under(Path(home).expanduser().absolute())
        dirs = PlatformDirs("all-in-a-row", appauthor=False)
        return cls(dirs.user_config_path, dirs.user_data_path, dirs.user_log_path)

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def tokens(self) -> Path:
        return self.config / "tokens.json"

    @property
    def picture(self) -> Path:
        return self.config / "table.jpg"

    @property
    def games(self) -> Path:
        return self.data / "games.sqlite"

    @property
    def backups(self) -> Path:
        return self.data / "backups"


def unused_name(path: Path, label: str) -> Path:
    """`games.damaged-1.sqlite`, or the next number that is free."""
    names = (path.with_name(f"{path.stem}.{label}-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())
