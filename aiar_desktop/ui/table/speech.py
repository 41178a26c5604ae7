"""What a screen reader says. It is given only what is in view."""

from PySide6.QtWidgets import QWidget

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import DRAW, Card, Move
from aiar_desktop.engine.one_pile.visible import Visible
from aiar_desktop.ui.games import look_of
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.text.words import move_name


def announce(widget: QWidget, text: str) -> None:
    if widget.isVisible():
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # slow to load

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def describe_pile(table: Visible) -> str:
    top = move_name(table.top) if table.top else tr("empty")
    return f"{say(look_of(table.rules).pile_name)}: {top}."


def describe_table(table: Visible) -> str:
    left = trn("{n} card left", "{n} cards left", table.cards_left)
    return f"{describe_pile(table)} {left}."


def describe_turned_up(before: Visible, after: Visible) -> str:
    """After a move. Empty if no card has turned over."""
    seen = set(before.table_cards)
    names = ", ".join(move_name(card) for card in after.table_cards if card not in seen)
    return names and tr("Turned up: {cards}.", cards=names)


def describe_focus(table: Visible, move: Move) -> str:
    if move is DRAW:
        stock = trn("Stock, {n} card.", "Stock, {n} cards.", table.stock_size)
        return f"{stock} {describe_pile(table)}"
    index = _column_of(table, move)
    if table.rules.covers:
        covered = [above for above in table.rules.covers if index in above]
        last = sum(not any(table.columns[at] for at in above if at != index) for above in covered)
        card = trn(
            "{card}. It would turn up {n} card.",
            "{card}. It would turn up {n} cards.",
            last,
            card=move_name(move),
        )
    else:
        beneath = ", ".join(map(move_name, filter(None, table.columns[index][-2::-1])))
        card = tr(
            "{card}, column {column}. Beneath it: {beneath}.",
            card=move_name(move),
            column=index + 1,
            beneath=beneath or tr("nothing"),
        )
    return f"{card} {describe_pile(table)}"


def describe_rank(table: Visible, rank: int) -> str:
    """Where the cards of a rank lie."""
    places = [
        tr("{card}, free", card=move_name(card))
        if card in table.free.values()
        else tr("{card}, in column {n}", card=move_name(card), n=_column_of(table, card) + 1)
        for card in table.table_cards
        if card.rank == rank
    ]
    return f"{say(rank_name(rank, plural=True))}: {'; '.join(places) or tr('nothing')}."


def describe_refusal(table: Visible, move: Move) -> str:
    if move is DRAW:
        return tr("There is no card to draw.")
    if move not in table.table_cards:
        return tr("That card lies face down.")
    if move in table.free.values() and table.top:
        return tr(
            "The {card} does not fit on the {top}.", card=move_name(move), top=move_name(table.top)
        )
    return tr("The {card} is covered.", card=move_name(move))


def _column_of(table: Visible, card: Card) -> int:
    return next(index for index, column in enumerate(table.columns) if card in column)
