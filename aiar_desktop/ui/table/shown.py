"""What the table shows, as a value."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from aiar_desktop.engine.cards import Card, Move
from aiar_desktop.engine.one_pile.visible import Visible
from aiar_desktop.engine.position import Position
from aiar_desktop.ui.art.deck import Mark


class ShownTable(NamedTuple):
    deal: Position
    position: Position
    """Only for moving cards about. Whatever informs the player is given `visible`."""
    visible: Visible
    face_up: frozenset[Card]
    caption: str = ""
    """Beneath the pile."""
    marks: Mapping[Move, Mark] = MappingProxyType({})
    paused: bool = False


def related_marks(visible: Visible, rank: int) -> dict[Move, Mark]:
    """The cards in view of that rank, and of its neighbours."""
    kinds = dict.fromkeys(visible.rules.neighbours(rank), Mark.NEIGHBOUR) | {rank: Mark.SAME}
    return {card: kinds[card.rank] for card in visible.table_cards if card.rank in kinds}
