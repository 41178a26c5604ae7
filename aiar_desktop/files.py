"""Finding the files shipped with the app, and writing the player's safely."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"


def resource(*parts: str) -> Path:
    """A shipped file: inside the package once installed, beside it in a checkout."""
    return _RESOURCES.joinpath(*parts)


@contextmanager
def replacing(path: Path, private: bool = False) -> Iterator[Path]:
    """A draft to write. Whenever the process dies, it leaves the old file or the whole new one."""
    path = path.resolve()  # write through a link rather than replace it
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        yield draft
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        if path.exists() and not private:
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    with replacing(path, private) as draft:
        draft.write_bytes(data)
