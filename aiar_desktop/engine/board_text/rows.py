"""Tables that are written as they look, row by row, with a dash for each cleared place."""

from collections.abc import Iterable, Sequence
from itertools import islice

from aiar_desktop.engine.board_text.errors import BoardError
from aiar_desktop.engine.board_text.lines import EMPTY, BoardLines, TextLine
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase


def write_rows(places: Iterable[Card | None], widths: Sequence[int]) -> list[str]:
    words = (str(place or EMPTY) for place in places)
    return [" ".join(islice(words, width)) for width in widths]


def read_rows(
    board: BoardLines, title: str, widths: Sequence[int], covers: Sequence[Iterable[int]]
) -> list[TextLine]:
    """A line of its own for each place. `covers` gives, for each, the places that lie on it."""
    rows = board.written
    for row, (line, width) in enumerate(zip(rows, widths, strict=False), 1):
        if len(line.places) != width:
            cause = Phrase(
                "{count} places, but row {row} of {game} has {width}",
                count=len(line.places),
                row=row,
                game=title,
                width=width,
            )
            if len(line.places) < width:
                cause = Phrase("{cause}; write - for a cleared place", cause=cause)
            raise BoardError(cause, line.number)
    if len(rows) != len(widths):
        cause = Phrase(
            "wrong number of rows: {count} ({game}: {rows})",
            count=len(rows),
            game=title,
            rows=len(widths),
        )
        last = rows[: len(widths) + 1] or sorted(board.headers.values())
        raise BoardError(cause, last[-1].number)
    places = [TextLine(line.number, (place,)) for line in rows for place in line.places]
    for place, above in zip(places, covers, strict=True):
        on_it = [card for cover in above for card in places[cover].cards]
        if on_it and not place.cards:
            cause = Phrase(
                "a place is marked as cleared, but {card} still covers it", card=on_it[0]
            )
            raise BoardError(cause, place.number)
    return places
