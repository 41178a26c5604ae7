"""Clicks and drags. They go by where cards belong, not where an animation has got them to."""

from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtWidgets import QApplication

from aiar_desktop.engine.cards import DRAW, Card, Draw, Target
from aiar_desktop.engine.position import STOCK
from aiar_desktop.ui.table.hand import Hand
from aiar_desktop.ui.table.scene import TableScene

_BETWEEN_CLICKS_SECONDS = 0.25
_CLICKS_IN_ONE = 3
"""A double or a triple click is one move."""
_SLIDE = 24
"""A finger may slide this far, and still have tapped."""
_WELL_OVER = 0.2
"""The share of a dropped card that must lie on its target, which may stand right beside it."""


def now() -> float:
    """The clock by which clicks and taps are timed."""
    return monotonic()


class _Under(NamedTuple):
    """What lies at a point."""

    pile: str | None
    picked: Card | Draw | None
    place: str | None


class _Click(NamedTuple):
    at: QPointF
    pile: str | None
    time: float
    nth: int
    """1 for the one that made a move."""


@dataclass
class _Press:
    """A button or a finger that is down."""

    at: QPointF
    under: _Under
    nth: int
    held: Card | None = None


class Pointer:
    def __init__(self, scene: TableScene, hand: Hand) -> None:
        self._scene = scene
        self._hand = hand
        self._press: _Press | None = None
        self._click: _Click | None = None

    @property
    def held(self) -> Card | None:
        return self._press.held if self._press else None

    def press(self, at: QPointF) -> None:
        self.let_go()
        if not self._scene.table.paused:
            under, last = self._under(at), self._click
            # Where cards overlap, the second click lands on the card that the first uncovered.
            same = last and (last.pile == under.pile or self.barely_moved(last.at, at))
            soon = last and now() - last.time < _BETWEEN_CLICKS_SECONDS
            # A stock that comes round again is turned by quick clicks, and none can do harm.
            harmless = under.picked is DRAW and not self._scene.table.position.commits(DRAW)
            nth = last.nth % _CLICKS_IN_ONE + 1 if last and same and soon and not harmless else 1
            self._press = _Press(at, under, nth)

    def move(self, to: QPointF) -> None:
        press, scene = self._press, self._scene
        if not press or not isinstance(card := press.under.picked, Card):
            return
        if not press.held:
            far = (to - press.at).manhattanLength() >= QApplication.startDragDistance()
            if not far or card not in scene.table.free.values():
                return
            press.held = card
            scene.lift(card)
        scene.drag(card, to - press.at)

    def release(self, at: QPointF) -> None:
        self.move(at)
        press, hand = self._press, self._hand
        if not press:
            return
        self._click = None
        if press.held and not self.barely_moved(press.at, at):
            self._drop(press.held, press.under.pile, at)
            return
        self.let_go()
        before = (self._scene.table.seen, hand.chosen)
        if press.nth == 1:
            hand.pick(press.under.picked, press.under.place)
        if press.nth > 1 or before != (self._scene.table.seen, hand.chosen):
            self._click = _Click(press.at, press.under.pile, now(), press.nth)

    def let_go(self) -> bool:
        """Of whatever is pressed. Says whether a card was being dragged."""
        held, self._press = self.held, None
        if held:
            self._scene.show_in_hand(self._hand.chosen)
            self._scene.send_home(held)
        return held is not None

    def cancel(self) -> bool:
        """Put down a card that is dragged or chosen. Says whether there was one."""
        chosen = self._hand.chosen
        self._hand.choose(None)
        return self.let_go() or chosen is not None

    def card_at(self, at: QPointF) -> Card | None:
        """If it lies face up, and is still in play."""
        found = self._uppermost(at)
        if not found:
            return None
        table, (pile, height) = self._scene.table, found
        corners = self._scene.layout.piles[pile]
        # The edge of a squared-up pile stands for its top card.
        squared = (
            corners[-1] - corners[height]
        ).manhattanLength() < self._scene.layout.card_width / 5
        return table.seen.piles[pile][-1 if squared else height]

    def barely_moved(self, start: QPointF, end: QPointF) -> bool:
        """A hasty click slides a little, and is still a click."""
        return QLineF(start, end).length() < max(_SLIDE, self._scene.layout.card_width / 6)

    def _drop(self, card: Card, home: str | None, at: QPointF) -> None:
        scene, item, legal = self._scene, self._scene.cards[card], self._hand.moves_of(card)
        dropped = QRectF(item.pos(), scene.layout.card)

        def claim(target: Target) -> float:
            rect = scene.rect_of(target)
            overlap = rect.intersected(dropped)
            share = overlap.width() * overlap.height() / (dropped.width() * dropped.height())
            return share + rect.contains(at) * (1 if target in legal else _WELL_OVER)

        targets = [each for each in (*legal, *self._targets()) if each not in (card, home)]
        best = max(targets, key=claim, default=None)
        self._hand.choose(None)
        self.let_go()
        if best and claim(best) > _WELL_OVER:
            self._hand.take(card, best)
            if best not in legal:
                scene.drag(card, dropped.topLeft() - item.place.rect.topLeft())
                scene.send_home(card, then_shake=True)

    def _targets(self) -> list[Target]:
        """Right or wrong: a game's named places, or if it has none, its free cards."""
        places: list[Target] = [name for name in self._scene.layout.places if name != STOCK]
        return places or [card for card in self._scene.table.free.values() if card is not DRAW]

    def _under(self, at: QPointF) -> _Under:
        table, places = self._scene.table, self._scene.layout.places
        place = next((name for name, rect in places.items() if rect.contains(at)), None)
        if place == STOCK:
            return _Under(STOCK, DRAW, None)
        if found := self._uppermost(at):
            pile, height = found
            return _Under(
                pile, table.piles[pile][-1 if table.look.whole_pile_plays else height], place
            )
        return _Under(place, None, place)

    def _uppermost(self, at: QPointF) -> tuple[str, int] | None:
        """The pile and the height of the card in play that shows there."""
        layout, finished = self._scene.layout, self._scene.table.look.finished_piles
        size = layout.card
        for pile, corners in reversed(list(layout.piles.items())):
            for height in reversed(range(0 if pile in finished else len(corners))):
                if QRectF(corners[height], size).contains(at):
                    return pile, height
        return None
