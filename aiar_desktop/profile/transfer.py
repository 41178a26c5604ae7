"""Exporting, importing and resetting the history.

Each may take minutes, so each has a connection of its own, can run on any thread, and calls
`progress` often. If that raises, or anything fails, the history and the files stay as they were.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.typed_text import decode
from aiar_desktop.files import replacing
from aiar_desktop.profile import database, exchange
from aiar_desktop.profile.backups import copy_checked
from aiar_desktop.profile.folders import Folders, unused_name
from aiar_desktop.profile.rows import Row, insert_statement

LARGEST_IMPORT_MB = 250
_WAIT_SECONDS = 5
_STEPS_PER_CHECK = 20_000

Progress = Callable[[int, int], None]
"""Called with the games done, and about how many there are."""


class Merged(NamedTuple):
    added: int
    known: int


def export(
    games: sqlite3.Connection, path: Path, write: exchange.Writer, progress: Progress
) -> None:
    total = games.execute("SELECT count(*) FROM games").fetchone()[0]

    def counted(entries: Iterable[Row]) -> Iterator[Row]:
        for done, entry in enumerate(entries):
            progress(done, total)
            yield entry

    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        write(counted(exchange.entries(games)), exchange.entries(games, puzzles=True), file)


def merge(folders: Folders, path: Path, progress: Progress) -> Merged:
    """Add the finished games and puzzles that are not here yet. Every one is replayed first."""
    if path.stat().st_size > LARGEST_IMPORT_MB * 10**6:
        raise PhrasedError(Phrase("it is larger than {size} MB", size=LARGEST_IMPORT_MB))
    with path.open("rb") as file:
        text = decode(file.read(LARGEST_IMPORT_MB * 10**6))
    total, read, finished = text.count('"outcome"'), 0, 0
    with closing(database.open_for_writing(folders.games, _WAIT_SECONDS)) as games, games:
        # Gathered apart, so that the history is locked only for the last step.
        schema = games.execute("SELECT sql FROM sqlite_master WHERE name = 'games'").fetchone()[0]
        games.execute(schema.replace("TABLE games", "TEMP TABLE incoming", 1))

        def take(row: Row | None) -> None:
            nonlocal read, finished
            progress(read := read + 1, total)
            if row:
                finished += 1
                games.execute(insert_statement("OR IGNORE INTO incoming", row), row)

        exchange.read_json(text, take)
        games.commit()
        added = _stoppable(games, "INSERT OR IGNORE INTO games SELECT * FROM incoming", progress)
        games.execute(
            "INSERT OR IGNORE INTO dailies_tried SELECT game, day FROM incoming WHERE ranked"
        )
    return Merged(added, finished - added)


def reset(folders: Folders, progress: Progress) -> Path:
    """Forget every game, having kept a copy. Gives the path of one that can be imported."""
    kept = unused_name(folders.backups / folders.games.name, "before-reset")
    importable = kept.with_suffix(".json")
    try:
        copy_checked(folders.games, kept, lambda: progress(0, 0))
        with closing(database.open_for_writing(folders.games, _WAIT_SECONDS)) as games, games:
            export(games, importable, exchange.write_json, progress)
            _stoppable(games, "DELETE FROM games", progress)
    except BaseException:
        for copy in (kept, importable):
            copy.unlink(missing_ok=True)
        raise
    return importable


def _stoppable(games: sqlite3.Connection, statement: str, progress: Progress) -> int:
    """Run a long statement, and say how many rows it changed."""
    games.set_progress_handler(lambda: progress(0, 0), _STEPS_PER_CHECK)
    try:
        return games.execute(statement).rowcount
    finally:
        games.set_progress_handler(None, 0)
        progress(0, 0)  # SQLite swallows what the handler raised, so it is raised again here
