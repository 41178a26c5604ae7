"""Tables that are written one column to a line."""

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.lines import GAME, PILE, STOCK, BoardLines, Line, header_line
from aiar_desktop.engine.one_pile.board_text.trimmed import longer_games
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.engine.phrases import Phrase


def read_columns(board: BoardLines, games: list[PileRules]) -> tuple[PileRules, list[Line]]:
    """Settle which blank lines are emptied columns, and so which game this is."""
    lines = board.table
    for line in lines:
        if None in line.places and line.places != (None,):
            raise BoardError(Phrase("a - stands alone, for an emptied column"), line.number)
    readings = _as_trimmed(board, games)
    try:
        rules, columns = _as_it_stands(board, games)
    except BoardError:
        # A shorter table with stray blank lines is as likely as a longer one that was trimmed.
        shorter = (rules.columns for rules in games if not rules.has_stock)
        if not readings or any(len(board.written) <= count <= len(lines) for count in shorter):
            raise
    else:
        # Games with no stock differ only in their layout, so a whole table is taken at its word.
        if columns == lines and not rules.has_stock:
            return rules, columns
        readings[rules] = columns
    if len(readings) > 1:
        one, other, *_ = readings
        cause = Phrase(
            "this could be {one} or {other}: add a line like '{line}'",
            one=one.title,
            other=other.title,
            line=header_line(GAME, one.name),
        )
        raise BoardError(cause, lines[-1].number if lines else None)
    return readings.popitem()


def _as_trimmed(board: BoardLines, games: list[PileRules]) -> dict[PileRules, list[Line]]:
    """The readings in which the last blank line, or every one at the end, has been lost."""
    lines, pile = board.table, board.header(PILE)
    if board.stored or STOCK in board.headers or any(None in line.places for line in lines):
        return {}
    top = pile.cards[0] if pile.cards else None
    return {
        rules: lines + [Line(pile.number)] * (rules.columns - len(lines))
        for rules in longer_games(games, [line.cards for line in lines], top)
        if lines and (lines[-1].cards or len(lines) == rules.columns - 1)
    }


def _as_it_stands(board: BoardLines, games: list[PileRules]) -> tuple[PileRules, list[Line]]:
    lines, written = board.table, board.written
    tallest = max((len(line.cards) for line in written), default=0)
    games = _possible_games(board, games, tallest)
    roomy = [rules for rules in games if rules.column_height >= tallest] or games
    # Whoever marks one emptied column with a dash marks them all.
    blanks_may_count = all(line.cards for line in written)

    for rules in roomy:
        if blanks_may_count and len(lines) == rules.columns:
            return rules, lines
    stray_only_at_end = any(
        rules.columns == _down_to_last_card(lines) > len(written) for rules in roomy
    )
    for rules in games:
        if len(written) == rules.columns and not (blanks_may_count and stray_only_at_end):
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
    if too_tall or not (too_few and in_play):
        return games if too_tall else stockless
    # Unless a dash marks the emptied columns, each blank line above the last card may be one.
    dashes = any(None in line.places for line in board.table)
    return [rules for rules in games if dashes or rules.columns >= _down_to_last_card(board.table)]


def _down_to_last_card(lines: list[Line]) -> int:
    return max((count for count, line in enumerate(lines, 1) if line.cards), default=0)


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
