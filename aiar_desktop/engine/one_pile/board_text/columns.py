"""Tables that are written one column to a line."""

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.lines import PILE, STOCK, BoardLines, Line
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.engine.phrases import Phrase


def read_columns(board: BoardLines, games: list[PileRules]) -> tuple[PileRules, list[Line]]:
    """Settle which blank lines are emptied columns, and so which game this is."""
    lines, written = board.table, board.written
    for line in written:
        if None in line.places and line.places not in ((None,), line.cards):
            raise BoardError(Phrase("a - stands alone, for an emptied column"), line.number)
    tallest = max((len(line.cards) for line in written), default=0)
    games = _possible_games(board, games, tallest)
    roomy = [rules for rules in games if rules.column_height >= tallest] or games
    # Whoever marks one emptied column with a dash marks them all.
    blanks_may_count = all(line.cards for line in written)

    for rules in roomy:
        if blanks_may_count and len(lines) == rules.columns:
            return rules, lines
    for rules in games:
        if len(written) == rules.columns:
            return rules, written
    possible = [rules for rules in roomy if len(written) < rules.columns <= len(lines)]
    if not (possible and blanks_may_count):
        raise _wrong_count(games, written, lines)

    readings = {
        tuple(line.cards for line in run): (rules, run)
        for rules in possible
        for run in _runs_holding(written, lines, rules.columns)
    }
    if len(readings) == 1:
        return readings.popitem()[1]
    raise BoardError(
        Phrase("ambiguous blank lines: write - for each emptied column"),
        next(line.number for line in lines if not line.places),
    )


def _possible_games(board: BoardLines, games: list[PileRules], tallest: int) -> list[PileRules]:
    if board.game:
        return games
    if STOCK in board.headers:
        return [rules for rules in games if rules.has_stock]
    # PySolFC leaves out a stock that is used up, but a game with no stock is the likelier reading.
    stockless = [rules for rules in games if not rules.has_stock]
    if any(rules.columns == len(board.table) for rules in stockless):
        return stockless
    too_tall = all(rules.column_height < tallest for rules in stockless)
    too_few = all(rules.columns > len(board.table) for rules in stockless)
    in_play = PILE in board.headers and board.headers[PILE].cards
    return games if too_tall or (too_few and in_play) else stockless


def _runs_holding(written: list[Line], lines: list[Line], length: int) -> list[list[Line]]:
    """The ways to reach `length` lines by dropping blank ones from the top and bottom only."""
    runs = (lines[first : first + length] for first in range(len(lines) - length + 1))
    return [run for run in runs if sum(bool(line.places) for line in run) == len(written)]


def _wrong_count(games: list[PileRules], written: list[Line], lines: list[Line]) -> BoardError:
    counts = ", ".join(f"{rules.title}: {rules.columns}" for rules in games)
    cause = Phrase("wrong number of columns: {count} ({counts})", count=len(written), counts=counts)
    if len(written) < max(rules.columns for rules in games):
        cause = Phrase("{cause}; write - for an emptied column", cause=cause)
    return BoardError(cause, (written or lines)[-1].number if lines else None)
