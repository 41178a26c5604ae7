"""`aiar history`. It only reads, so it works while the window is open."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from datetime import datetime

from aiar_desktop.cli.errors import BadInputError
from aiar_desktop.engine.board_text import write_board
from aiar_desktop.levels.catalogue import edition_name
from aiar_desktop.profile.exchange import reading, writing
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.replaying import replay_of
from aiar_desktop.profile.statistics.queries import chosen_in
from aiar_desktop.profile.statistics.stars import stars
from aiar_desktop.profile.store import damage, database
from aiar_desktop.profile.store.rows import UNPLAYABLE, Row, result_score


def history(options: Namespace) -> int:
    path = Folders.of_user().games
    try:
        games = database.open_for_reading(path) if path.exists() else database.in_memory()
        with closing(games):
            entries = damage.run_or_diagnose(lambda sound: list(writing.entries(sound)), games)
    except database.FAILURES as error:
        remedy = "; open the window to restore it" if database.is_damage(error) else ""
        raise BadInputError(f"{path}: {error}{remedy}") from None
    if options.csv:
        writing.write_csv(entries, (), sys.stdout)
    elif options.json:
        for entry in entries:
            print(json.dumps(entry | {"stars": stars(entry)} | _texts(entry)))
    else:
        print("\n".join(_table(entries)) or "No games yet.")
    return 0


def _texts(entry: Row) -> Row:
    """The board and the replay code. A damaged game is listed without a code."""
    try:
        record = reading.record_in(entry)
        return {"board": write_board(record.game.start), "replay": replay_of(record).code}
    except UNPLAYABLE:
        return {"replay": None}


def _table(entries: list[Row]) -> Iterable[str]:
    for entry in entries:
        started = datetime.fromisoformat(entry["started"]).astimezone()
        level = edition_name(entry["level"], entry["edition"] or 1)
        parts = (entry["game"], chosen_in(entry).variant, level, entry["number"], entry["day"])
        deal = "-".join(map(str, filter(None, parts)))
        minutes, seconds = divmod(int(entry["seconds"]), 60)
        yield (
            f"{started:%Y-%m-%d %H:%M}  {deal:31} {entry['outcome']:9}"
            f"score {result_score(entry):2}  {minutes}:{seconds:02}"
        )
