"""What a screen reader says of a one-pile game."""

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import Card
from aiar_desktop.games.one_pile.view import PileView
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.text.words import move_name


def describe_free(table: PileView, free: Card | None) -> str:
    """A free card, or else the stock."""
    if free is None:
        return trn("Stock, {n} card.", "Stock, {n} cards.", table.stock_size)
    index = _column_of(table, free)
    if table.rules.covers:
        covered = [above for above in table.rules.covers if index in above]
        last = sum(not any(table.columns[at] for at in above if at != index) for above in covered)
        return trn(
            "{card}. It would turn up {n} card.",
            "{card}. It would turn up {n} cards.",
            last,
            card=move_name(free),
        )
    beneath = ", ".join(map(move_name, filter(None, table.columns[index][-2::-1])))
    return tr(
        "{card}, column {column}. Beneath it: {beneath}.",
        card=move_name(free),
        column=index + 1,
        beneath=beneath or tr("nothing"),
    )


def describe_rank(table: PileView, rank: int) -> str:
    """Where the cards of a rank lie."""
    places = [
        tr("{card}, free", card=move_name(card))
        if card in table.free_cards
        else tr("{card}, in column {n}", card=move_name(card), n=_column_of(table, card) + 1)
        for card in table.table_cards
        if card.rank == rank
    ]
    return f"{say(rank_name(rank, plural=True))}: {'; '.join(places) or tr('nothing')}."


def describe_refusal(table: PileView, card: Card) -> str:
    if card in table.free_cards and table.top:
        return tr(
            "The {card} does not fit on the {top}.", card=move_name(card), top=move_name(table.top)
        )
    return tr("The {card} is covered.", card=move_name(card))


def _column_of(table: PileView, card: Card) -> int:
    return next(index for index, column in enumerate(table.columns) if card in column)
