"""What picking a card or a place means, whether by a click or by a key."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from aiar_desktop.engine.cards import Card, Draw, Move, Target, Transfer
from aiar_desktop.ui.table.scene import TableScene


class Hand(QObject):
    played = Signal(object)
    """The move that the player has asked for, legal or not."""
    changed = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.chosen: Card | None = None
        """A card that waits to be told where to go."""

    def moves_of(self, card: Card | None) -> Mapping[Target, Move]:
        return self._scene.table.seen.moves_from.get(card, {}) if card else {}

    def sent_to(self, place: str) -> Card | None:
        """The card that picking this place would take there."""
        table = self._scene.table
        return self.chosen or table.look.sent_to(table.seen, place)

    def pick(self, picked: Card | Draw | None, place: str | None = None) -> None:
        """A card or the stock, a named place, or a card that lies in one."""
        chosen, own = self.chosen, self.moves_of(picked if isinstance(picked, Card) else None)
        targets = [each for each in (picked, place) if isinstance(each, Card | str)]
        legal = [each for each in targets if each in self.moves_of(chosen)]
        if chosen and legal:
            self.take(chosen, legal[0])
        elif chosen and picked == chosen:
            self.choose(None)
        elif isinstance(picked, Card) and own and (chosen or len(own) > 1):
            self.choose(picked)  # a change of mind must not make a move by itself
        elif chosen and targets:
            self.take(chosen, targets[-1])
        elif place and not own and (sent := self.sent_to(place)):
            self.take(sent, place)
        else:
            self.choose(None)
            if picked:
                self.played.emit(next(iter(own.values()), picked))

    def take(self, card: Card, target: Target) -> None:
        self.choose(None)
        self.played.emit(self.moves_of(card).get(target, Transfer(card, target)))

    def choose(self, card: Card | None) -> None:
        if card != self.chosen:
            self.chosen = card
            self._scene.show_in_hand(card)
            self.changed.emit()
