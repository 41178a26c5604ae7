"""Work on the whole history at once, for Export, Import and Reset."""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.profile.store.database import insert_statement, stoppable
from aiar_desktop.profile.store.rows import PUZZLE, Row

_MERGE = (
    # What is left of `incoming` is new, or has been finished since it was last seen here.
    "DELETE FROM incoming WHERE (SELECT ended FROM games WHERE id = incoming.id) IS NOT NULL",
    # Only the computer on which a Daily was played sends it. One that was tried here, and of which
    # no game is left, is coming back after Reset.
    """
    INSERT OR IGNORE INTO deliveries SELECT id, '*', 'elsewhere', '' FROM incoming
    WHERE ranked AND (game, day) NOT IN (
        SELECT game, day FROM dailies_tried EXCEPT SELECT game, day FROM games WHERE ranked
    )
    """,
    "REPLACE INTO games SELECT * FROM incoming",
    "INSERT OR IGNORE INTO dailies_tried SELECT game, day FROM incoming WHERE ranked",
    # Whichever history it was in, only the first game of a deal was played unseen.
    f"""
    UPDATE games SET repeat = TRUE FROM (
        SELECT board, min(started) AS first FROM games
        WHERE board IN (SELECT board FROM incoming) GROUP BY board HAVING count(*) > 1
    ) AS deals
    WHERE games.board = deals.board AND started > first AND NOT repeat AND origin != '{PUZZLE}'
    """,
)


def count(games: Connection, table: str = "games") -> int:
    return int(games.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def started_games(games: Connection, columns: tuple[str, ...], puzzles: bool) -> Iterator[Row]:
    """Oldest first. An open ranked game is left out, since its board would show its stock."""
    query = f"""
        SELECT {", ".join(columns)} FROM games
        WHERE started IS NOT NULL AND origin {"=" if puzzles else "!="} '{PUZZLE}'
            AND NOT (ranked AND ended IS NULL AND NOT hints)
        ORDER BY started
    """
    return (dict(zip(columns, row, strict=True)) for row in games.execute(query))


def merge(games: Connection, rows: Iterable[Row], checkpoint: Checkpoint) -> tuple[int, int, int]:
    """Says how many games and how many puzzles were added, and how many were here already."""
    # Gathered apart, so that the history is locked only for the last step.
    schema = games.execute("SELECT sql FROM sqlite_master WHERE name = 'games'").fetchone()[0]
    games.execute(schema.replace("TABLE games", "TEMP TABLE incoming", 1))
    offered, insert = 0, ""
    with games:
        for row in rows:
            insert = insert or insert_statement("OR IGNORE INTO incoming", row)
            games.execute(insert, row)
            offered += 1
    with games, stoppable(games, checkpoint):
        games.execute("BEGIN IMMEDIATE")
        for statement in _MERGE:
            games.execute(statement)
        added = count(games, "incoming")
        puzzles = count(games, f"incoming WHERE origin = '{PUZZLE}'")
    return added - puzzles, puzzles, offered - added


def forget(games: Connection, only: str | None, checkpoint: Checkpoint) -> None:
    """Everything; or `only` the finished games of that name, or the finished puzzles."""
    one_kind = f"ended IS NOT NULL AND iif(origin = '{PUZZLE}', origin, game) = :only"
    with stoppable(games, checkpoint):
        games.execute(f"DELETE FROM games WHERE :only IS NULL OR {one_kind}", {"only": only})
