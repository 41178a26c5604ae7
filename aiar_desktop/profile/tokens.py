"""Leaderboard tokens, in a file that only its owner can read."""

import json
from contextlib import suppress
from pathlib import Path

from aiar_desktop.files import write_atomically
from aiar_desktop.profile.folders import unused_name


class Tokens:
    """A token belongs to one name on one server, and is only ever looked up by both."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._tokens: dict[str, str] = {}
        self._hands_off = False
        try:
            stored = json.loads(path.read_bytes())
            self._hands_off = stored["version"] > 1
            if not self._hands_off:
                self._tokens = {str(key): str(token) for key, token in stored["tokens"].items()}
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._hands_off = True  # saving would wipe the tokens that could not be read
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            with suppress(OSError):
                path.rename(unused_name(path, "damaged"))

    def get(self, server: str, name: str) -> str:
        """Empty if there is none."""
        return self._tokens.get(f"{server} {name}", "")

    def put(self, server: str, name: str, token: str) -> None:
        """If the disk refuses it, it still serves until the app is closed."""
        self._tokens[f"{server} {name}"] = token
        if not self._hands_off:
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                data = json.dumps({"version": 1, "tokens": self._tokens}).encode()
                write_atomically(self._path, data, private=True)
