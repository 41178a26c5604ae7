"""Which games count for what, in SQL. Each query is written so that an index answers it."""

from contextlib import closing
from itertools import takewhile
from sqlite3 import Connection, Cursor
from typing import NamedTuple, Self

from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.statistics.dailies import Medal, most_left_for
from aiar_desktop.profile.statistics.stars import STARS
from aiar_desktop.profile.store.rows import IMPORTED, PUZZLE, Row

WON = f"outcome = '{Outcome.WON}'"
FINISHED = "ended IS NOT NULL"
NEW_DEAL = f"NOT repeat AND level NOT IN ('{IMPORTED}', '{PUZZLE}')"
"""A whole deal, which the player had not seen."""

_MEDAL_LIMITS = " ".join(
    f"WHEN '{name}' THEN {most_left_for(Medal.BRONZE, rules)}" for name, rules in RULES.items()
)
MEDAL_WITHOUT_WIN = f"(ranked AND fewest_left BETWEEN 1 AND CASE game {_MEDAL_LIMITS} END)"
DECIDED = f"winnable IS NOT 0 AND NOT {MEDAL_WITHOUT_WIN}"
"""Neither a deal that cannot be won nor a Daily Challenge that earned a medal is a loss."""
_IN_STREAK = f"{DECIDED} AND {NEW_DEAL}"

LEFT = "iif(ranked, cards_left, fewest_left)"
SCORE = f"score + cards_left - {LEFT}"
"""The cards left and the score of `Record.result`."""

SORT_COLUMNS = (
    *("started", "game", "level", "number", "outcome", "stars"),
    *("fewest_left", "score", "seconds", "hints", "undos"),
)


def _has_variant(rules: Rules, level: str) -> bool:
    return bool(rules.with_variant("").at_level(level).variant)


def as_chosen(rules: Rules, level: str) -> Rules:
    """These rules, less any variant that comes with the level."""
    return rules.with_variant("") if _has_variant(rules, level) else rules


def chosen_in(game: Row) -> Rules:
    """The rules that the player chose for a stored or an exported game."""
    return as_chosen(RULES[game["game"]].with_variant(game.get("variant", "")), game["level"])


class Scope(NamedTuple):
    """Which games to look at; None means all."""

    game: str | None = None
    level: str | None = None
    outcome: Outcome | None = None
    variant: str | None = None
    """The one that the player chose. Empty for the rules that each level has of itself."""

    @classmethod
    def of(cls, rules: Rules | None, level: str | None = None) -> Self:
        if rules is None:
            return cls(level=level)
        return cls(rules.name, level, variant=rules.variant if rules.variants else None)

    @property
    def condition(self) -> str:
        """The scope in SQL, with its fields as the parameters."""
        chosen = [
            f"{name} = :{name}" for name in ("game", "level", "outcome") if getattr(self, name)
        ]
        if self.game and self.variant is not None:
            fixed = ", ".join(f"'{each}'" for each in Level if _has_variant(RULES[self.game], each))
            chosen.append(f"iif(level IN ({fixed}), '', variant) = :variant")
        return " AND ".join([f"level != '{PUZZLE}'", *chosen])

    def query(self, columns: str, condition: str, rest: str = "", index: str = "") -> str:
        """A query on its finished games. Pasted boards, which may be fragments, stay apart."""
        table = f"games INDEXED BY {index}" if index else "games"
        apart = "" if self.level else f"AND level != '{IMPORTED}'"
        chosen = f"{FINISHED} AND {self.condition} {apart} AND {condition}"
        return f"SELECT {columns} FROM {table} WHERE {chosen} {rest}"

    def newest_first(self, columns: str, condition: str) -> str:
        index = "games_by_level" if self.game and self.level else "games_by_end"
        return self.query(columns, condition, "ORDER BY ended DESC", index)

    def run(self, database: Connection, query: str, **values: object) -> Cursor:
        return database.execute(query, self._asdict() | values)


def history_page(
    database: Connection, scope: Scope, sort: int, descending: bool, offset: int, size: int
) -> list[Row]:
    """`sort` is an index into SORT_COLUMNS."""
    way, name = "DESC" if descending else "ASC", SORT_COLUMNS[sort]
    key = {"stars": STARS, "score": SCORE}.get(name, name)
    query = f"""
        SELECT * FROM games WHERE started IS NOT NULL AND {scope.condition}
        ORDER BY {key} {way}, started {way}
        LIMIT {size:d} OFFSET {offset:d}
    """
    return list(map(dict, scope.run(database, query)))


def levels_played(database: Connection) -> list[tuple[str, str]]:
    """Each game and level that has a finished game, found by skipping through the index."""
    after = "SELECT game, level FROM games WHERE ended IS NOT NULL AND {} ORDER BY 1, 2 LIMIT 1"
    pairs: list[tuple[str, str]] = [("", "")]
    while row := (
        database.execute(after.format("game = ? AND level > ?"), pairs[-1]).fetchone()
        or database.execute(after.format("game > ?"), pairs[-1][:1]).fetchone()
    ):
        if tuple(row) in pairs:
            raise ValueError("the index is out of order")
        pairs.append((row[0], row[1]))
    return pairs[1:]


def win_times(database: Connection, scope: Scope, skipped: int, taken: int) -> list[float]:
    """Quickest first."""
    order = f"ORDER BY seconds LIMIT {taken:d} OFFSET {skipped:d}"
    query = f"SELECT seconds FROM games WHERE {scope.condition} AND {WON} {order}"
    return [seconds for (seconds,) in scope.run(database, query)]


def best_time(database: Connection, scope: Scope, other_than: str = "") -> float | None:
    """The quickest win without hints."""
    unhinted = f"{scope.condition} AND {WON} AND NOT hints AND id != :id"
    query = f"SELECT seconds FROM games WHERE {unhinted} ORDER BY seconds LIMIT 1"
    row = scope.run(database, query, id=other_than).fetchone()
    return row[0] if row else None


def current_streak(database: Connection, scope: Scope) -> int:
    with closing(scope.run(database, scope.newest_first(WON, _IN_STREAK))) as results:
        return sum(1 for _ in takewhile(lambda result: result[0], results))


def best_streak(database: Connection, scope: Scope) -> int:
    return max(map(len, _wins_and_losses(database, scope).split("0")))


def streak_reached(database: Connection, scope: Scope, wins: int) -> float | None:
    """When the player first had that many in a row."""
    at = _wins_and_losses(database, scope).rfind("1" * wins)
    query = f"{scope.newest_first('ended', _IN_STREAK)} LIMIT 1 OFFSET {at}"
    return None if at < 0 else float(scope.run(database, query).fetchone()[0])


def _wins_and_losses(database: Connection, scope: Scope) -> str:
    """As 1 and 0, newest first. One string is read far quicker than many rows."""
    query = f"SELECT group_concat(won, '') FROM ({scope.newest_first(f'{WON} AS won', _IN_STREAK)})"
    return scope.run(database, query).fetchone()[0] or ""
