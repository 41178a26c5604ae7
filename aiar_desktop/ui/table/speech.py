"""What a screen reader says. It never names a face-down card."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.position import Position
from aiar_desktop.ui.text.language import tr, trn
from aiar_desktop.ui.text.words import move_name, pile_name


def announce(widget: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def describe_pile(position: Position) -> str:
    top = move_name(position.top) if position.top else tr("empty")
    return f"{pile_name(position.rules)}: {top}."


def describe_table(position: Position) -> str:
    left = trn("{n} card left", "{n} cards left", position.cards_left)
    return f"{describe_pile(position)} {left}."


def describe_focus(position: Position, move: Move) -> str:
    if move is DRAW:
        stock = trn("Stock, {n} card.", "Stock, {n} cards.", len(position.stock))
        return f"{stock} {describe_pile(position)}"
    index = position.column_of(move) or 0
    beneath = ", ".join(map(move_name, position.columns[index][-2::-1])) or tr("nothing")
    card = tr(
        "{card}, column {column}. Beneath it: {beneath}.",
        card=move_name(move),
        column=index + 1,
        beneath=beneath,
    )
    return f"{card} {describe_pile(position)}"


def describe_refusal(position: Position, move: Move) -> str:
    if move is DRAW:
        return tr("There is no card to draw.")
    if move in position.free_cards and position.top:
        return tr(
            "The {card} does not fit on the {top}.",
            card=move_name(move),
            top=move_name(position.top),
        )
    return tr("The {card} is covered.", card=move_name(move))
