"""What a screen reader says of any game. It is given only what is in view."""

from PySide6.QtWidgets import QWidget

from aiar_desktop.engine.cards import Card, Move, cards_of
from aiar_desktop.engine.seen import Seen
from aiar_desktop.play.transition import Event
from aiar_desktop.ui.look import Cheer, look_of
from aiar_desktop.ui.table.shown import ShownTable
from aiar_desktop.ui.text.language import tr, trn
from aiar_desktop.ui.text.words import move_name


def announce(widget: QWidget, text: str) -> None:
    if widget.isVisible():
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # slow to load

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def screen_reader_listens() -> bool:
    from PySide6.QtGui import QAccessible

    return QAccessible.isActive()


def describe_table(table: ShownTable) -> str:
    return "" if table.paused else table.look.describe_table(table.seen)


def describe_change(
    before: ShownTable, after: ShownTable, event: Event | None, cheer: Cheer | None
) -> str:
    parts = [describe_table(after)]
    if event in (Event.DEALT, Event.TOOK_BACK):
        parts.insert(0, tr("Cards dealt.") if event is Event.DEALT else tr("Taken back."))
    elif event:
        parts += [_describe_turned_up(before.seen, after.seen), cheer.text if cheer else ""]
    return " ".join(filter(None, parts))


def _describe_turned_up(before: Seen, after: Seen) -> str:
    """After a move. Empty if no card in play has turned over."""
    turned = [card for card in after.free_cards if card in before.unseen]
    return tr("Turned up: {cards}.", cards=", ".join(map(move_name, turned))) if turned else ""


def describe_choice(seen: Seen, card: Card) -> str:
    return trn(
        "{card} chosen. It has {n} move.",
        "{card} chosen. It has {n} moves.",
        len(seen.moves_from[card]),
        card=move_name(card),
    )


def describe_refusal(seen: Seen, move: Move) -> str:
    if not seen.face_up.keys() >= set(cards_of(move)):
        return tr("That card lies face down.")
    return look_of(seen.rules).describe_refusal(seen, move)
