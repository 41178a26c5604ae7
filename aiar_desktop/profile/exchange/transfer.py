"""Exporting, importing and resetting the history.

Each may take minutes, so each has a connection of its own, can run on any thread, and calls
`progress` often. If that raises, or anything fails, the history and the files stay as they were.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple, TextIO

from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.files import replacing
from aiar_desktop.profile.exchange import reading, writing
from aiar_desktop.profile.folders import Folders, unused_name
from aiar_desktop.profile.store import bulk, database
from aiar_desktop.profile.store.backups import copy_checked
from aiar_desktop.profile.store.rows import Row

LARGEST_IMPORT_MB = 250
_WAIT_SECONDS = 5

Progress = Callable[[int, int], None]
"""Called with the games done, and about how many there are."""


class Merged(NamedTuple):
    games: int
    puzzles: int
    """These two count what was added."""
    known: int
    faults: list[Phrase]
    """One for each game or puzzle that was left out because it is damaged."""


def export(
    games: sqlite3.Connection, path: Path, write: writing.Writer, progress: Progress
) -> None:
    total = bulk.count(games)

    def counted(entries: Iterable[Row]) -> Iterator[Row]:
        for done, entry in enumerate(entries):
            progress(done, total)
            yield entry

    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        write(counted(writing.entries(games)), writing.entries(games, puzzles=True), file)


def merge(folders: Folders, path: Path, progress: Progress) -> Merged:
    """Add the finished games and puzzles that are not here yet. Every one is replayed first."""
    if path.stat().st_size > LARGEST_IMPORT_MB * 10**6:
        raise PhrasedError(Phrase("it is larger than {size} MB", size=LARGEST_IMPORT_MB))
    with path.open("rb") as start:
        encoding = json.detect_encoding(start.read(4))
    faults: list[Phrase] = []

    def sound_rows(file: TextIO, total: int) -> Iterator[Row]:
        file.seek(0)
        for done, entry in enumerate(reading.entries(file)):
            progress(done, total)
            try:
                if row := entry.row():
                    yield row
            except PhrasedError as error:
                faults.append(error.phrase)

    checkpoint = partial(progress, 0, 0)
    with path.open(encoding=encoding, errors="replace") as file:
        rows = sound_rows(file, reading.count_entries(file, checkpoint))
        with closing(_open(folders)) as games:
            return Merged(*bulk.merge(games, rows, checkpoint), faults)


def reset(folders: Folders, progress: Progress, only: str | None = None) -> Path:
    """Forget every game, or `only` one's results. Gives the path of a copy that can be imported."""
    kept = unused_name(folders.backups / folders.games.name, "before-reset")
    importable = kept.with_suffix(".json")
    try:
        copy_checked(folders.games, kept, lambda: progress(0, 0))
        with closing(_open(folders)) as games, games:
            export(games, importable, writing.write_json, progress)
            bulk.forget(games, only, partial(progress, 0, 0))
    except BaseException:
        for copy in (kept, importable):
            copy.unlink(missing_ok=True)
        raise
    return importable


def _open(folders: Folders) -> sqlite3.Connection:
    games = database.open_for_writing(folders.games, _WAIT_SECONDS)
    games.execute("PRAGMA synchronous = FULL")  # this thread may wait for the disk
    return games
