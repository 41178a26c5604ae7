"""Tables that are written one column to a line."""

from collections import Counter
from collections.abc import Iterable, Sequence

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.lines import (
    GAME,
    PILE_HEADER,
    STOCK_HEADER,
    BoardLines,
    TextLine,
    header_line,
)
from aiar_desktop.engine.cards import ACE, DECK, RANKS, Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.rules import PileRules


def longer_games(
    games: Iterable[PileRules], columns: Sequence[Sequence[Card]], top: Card | None
) -> list[PileRules]:
    """Those in which play could have left just these columns, and emptied others after them.

    With a stock, play can leave almost any cards, so that a lost line could not be told from a
    forgotten one.
    """
    on_table = {card for column in columns for card in column}
    return [
        rules
        for rules in games
        if top
        and rules.is_one_chain
        and len(columns) < rules.columns
        and all(len(column) <= rules.column_height for column in columns)
        and rules.fixed_starter not in on_table
        and _is_one_chain(rules, [card for card in DECK if card not in on_table], top)
    ]


def _is_one_chain(rules: PileRules, pile: list[Card], top: Card) -> bool:
    """Whether the pile's cards can lie so that each fits on the one beneath it."""
    counts = Counter(card.rank for card in pile)
    counts[top.rank] -= 1
    # Read from the top card down, the pile is a chain that ends on its first card.
    tally = ring.tally_of([counts[rank] for rank in RANKS], top.rank - ACE)
    first = rules.fixed_starter
    ends = 1 << first.rank - ACE if first else ring.ANY_RANK
    return tally is not None and bool(ring.possible_ends(tally) & ends)


def read_columns(board: BoardLines, games: list[PileRules]) -> tuple[PileRules, list[TextLine]]:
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


def _as_trimmed(board: BoardLines, games: list[PileRules]) -> dict[PileRules, list[TextLine]]:
    """The readings in which the last blank line, or every one at the end, has been lost."""
    lines, pile = board.table, board.header(PILE_HEADER)
    if board.stored or STOCK_HEADER in board.headers or any(None in line.places for line in lines):
        return {}
    top = pile.cards[0] if pile.cards else None
    return {
        rules: lines + [TextLine(pile.number)] * (rules.columns - len(lines))
        for rules in longer_games(games, [line.cards for line in lines], top)
        if lines and (lines[-1].cards or len(lines) == rules.columns - 1)
    }


def _as_it_stands(board: BoardLines, games: list[PileRules]) -> tuple[PileRules, list[TextLine]]:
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
    if STOCK_HEADER in board.headers:
        return [rules for rules in games if rules.has_stock]
    # PySolFC leaves out a stock that is used up, but a game with no stock is the likelier reading.
    stockless = [rules for rules in games if not rules.has_stock]
    if any(rules.columns == len(board.table) for rules in stockless):
        return stockless
    too_tall = all(rules.column_height < tallest for rules in stockless)
    too_few = all(rules.columns > len(board.table) for rules in stockless)
    in_play = PILE_HEADER in board.headers and board.headers[PILE_HEADER].cards
    if too_tall or not (too_few and in_play):
        return games if too_tall else stockless
    # Unless a dash marks the emptied columns, each blank line above the last card may be one.
    dashes = any(None in line.places for line in board.table)
    return [rules for rules in games if dashes or rules.columns >= _down_to_last_card(board.table)]


def _down_to_last_card(lines: list[TextLine]) -> int:
    return max((count for count, line in enumerate(lines, 1) if line.cards), default=0)


def _runs_holding(
    written: list[TextLine], lines: list[TextLine], length: int
) -> list[list[TextLine]]:
    """The ways to reach `length` lines by dropping blank ones from the top and bottom only."""
    runs = (lines[first : first + length] for first in range(len(lines) - length + 1))
    return [run for run in runs if sum(bool(line.places) for line in run) == len(written)]


def _wrong_count(
    games: list[PileRules], written: list[TextLine], lines: list[TextLine]
) -> BoardError:
    counts = ", ".join(f"{rules.title}: {rules.columns}" for rules in games)
    cause = Phrase("wrong number of columns: {count} ({counts})", count=len(written), counts=counts)
    if len(written) < max(rules.columns for rules in games):
        cause = Phrase("{cause}; write - for an emptied column", cause=cause)
    return BoardError(cause, (written or lines)[-1].number if lines else None)
