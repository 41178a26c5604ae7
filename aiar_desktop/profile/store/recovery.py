"""Putting a sound database in the place of a damaged or missing one.

The damaged file stays where it is until its successor is whole, and the successor's name then says
what is left to do. So the process may die at any point, and nothing is lost.
"""

from contextlib import closing, suppress
from pathlib import Path

from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.profile.folders import Folders, unused_name
from aiar_desktop.profile.store import backups, damage, database

_RESTORED = Phrase("Your history is back from the latest backup.")
_SALVAGED = Phrase("Some games could still be read from the damaged file, and are in your history.")


def rebuild(folders: Folders) -> list[Phrase]:
    """Make the successor, from the newest sound backup and what can still be read of later play.

    Like `put_in_place`, it gives what the player should be told.
    """
    draft = folders.games.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    database.remove_side_files(draft)
    notices = [_RESTORED] if backups.restore(folders, draft) else []
    with closing(database.open_for_writing(draft)) as games:
        if folders.games.exists() and damage.salvage(folders.games, games):
            notices.append(_SALVAGED)
    draft.replace(_successor(folders))
    return notices


def put_in_place(folders: Folders) -> list[Phrase]:
    """The successor, if one is waiting."""
    games, notices = folders.games, []
    if not _successor(folders).exists():
        return []
    kept = unused_name(games, "damaged")
    if games.exists():
        notices.append(
            Phrase("The file of your saved games was damaged. It is kept as {path}.", path=kept)
        )
    for suffix in (*database.SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{games}{suffix}").replace(f"{kept}{suffix}")
    _successor(folders).replace(games)
    return notices


def _successor(folders: Folders) -> Path:
    return folders.games.with_suffix(".recovered")
