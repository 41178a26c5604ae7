"""Moves each card to where a ShownTable puts it. It holds no rule and no game state."""

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsScene

from aiar_desktop.engine.cards import DECK, DRAW, Card, Move
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art.deck import Deck, Mark
from aiar_desktop.ui.table.card_item import CardItem, Place
from aiar_desktop.ui.table.celebration import Celebration
from aiar_desktop.ui.table.faces import FacePainter
from aiar_desktop.ui.table.furniture import Furniture
from aiar_desktop.ui.table.layouts import TableLayout
from aiar_desktop.ui.table.motion import REFUSAL_SHOWN_MS, Motion, duration
from aiar_desktop.ui.table.shown import ShownTable, related_marks

_PILE_LEVEL = 100
_ABOVE_ALL = 1500
"""But for a card in the hand."""


class TableScene(QGraphicsScene):
    laid_out = Signal()

    def __init__(self, table: ShownTable, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.table = table
        self.layout = TableLayout(table.deal.rules, QRectF())
        self.marks: dict[Move, Mark] = {}
        """The table's, and the passing ones."""
        self._settings = settings
        self._ratio = 1.0
        self._deck = Deck(0)
        self._faces = FacePainter(self)
        self._refused: Move | None = None
        self._pointed_rank: int | None = None
        self.furniture = Furniture(self)
        self.celebration = Celebration(self)
        self.cards = {card: CardItem(card, self._deck) for card in DECK}
        for item in self.cards.values():
            item.hide()
            self.addItem(item)
        self.focus_ring = self.addPixmap(QPixmap())
        self.focus_ring.setZValue(_ABOVE_ALL)
        self.focus_ring.hide()
        self._refusal = QTimer(self, singleShot=True, interval=REFUSAL_SHOWN_MS)
        self._refusal.timeout.connect(self._forget_refusal)

    @property
    def settled(self) -> bool:
        return not any(item.moving for item in self.cards.values())

    @property
    def stock_rect(self) -> QRectF:
        return self.layout.in_stock(max(0, self.table.visible.stock_size - 1))

    def show(self, table: ShownTable, settings: Settings, dealing: bool = False) -> None:
        before, self.table, self._settings = self.table, table, settings
        if table.position != before.position:
            self._refused = None
        if dealing or table.deal != before.deal or self._deck != self._wanted_deck():
            self._lay_out(self.layout.area, dealing and not table.paused)
        elif table.paused != before.paused:
            self._arrange(0)
        elif (table.visible, table.face_up) != (before.visible, before.face_up):
            self._arrange(self._duration(Motion.FLY))
        elif table != before:
            self._show_marks()

    def fit(self, area: QRectF, ratio: float) -> None:
        first = self.layout.area.isEmpty()
        if (area, ratio) != (self.layout.area, self._ratio):
            self._ratio = ratio
            self._lay_out(area, dealing=first)

    def point_at(self, rank: int | None) -> None:
        """Light the cards of that rank and its neighbours."""
        if rank != self._pointed_rank:
            self._pointed_rank = rank
            self._show_marks()

    def show_focus(self, rect: QRectF | None) -> None:
        self.focus_ring.setVisible(rect is not None)
        if rect is not None:
            self.focus_ring.setPos(rect.topLeft())

    def send_home(self, card: Card, then_shake: bool = False) -> None:
        item = self.cards[card]
        shake = self._duration(Motion.SHAKE) if then_shake else 0
        item.go(item.place, self._duration(Motion.FLY), then_shake=shake)

    def refuse(self, move: Move) -> None:
        self._refused = move
        self._refusal.start()
        self._show_marks()
        if item := self._item_for(move):
            item.shake(self._duration(Motion.SHAKE))

    def celebrate(self) -> None:
        if milliseconds := self._duration(Motion.CELEBRATION):
            pile = [self.cards[card] for card in self.table.visible.pile]
            self.celebration.begin(pile, self.layout.area, self._deck, milliseconds)

    def end_celebration(self) -> None:
        if self.celebration.running:
            self._arrange(0)

    def _duration(self, motion: Motion) -> int:
        return duration(motion, self._settings.speed)

    def _wanted_deck(self) -> Deck:
        return Deck.of(self._settings, self.layout.card.width(), self._ratio)

    def _lay_out(self, area: QRectF, dealing: bool = False) -> None:
        self.layout = TableLayout(self.table.deal.rules, area, self._ratio)
        if area.isEmpty():
            return
        wanted = self._wanted_deck()
        if new_deck := wanted != self._deck:
            self._deck = wanted
            for item in self.cards.values():
                item.dress(wanted)
        self.focus_ring.setPixmap(self._deck.mark(Mark.FOCUS))
        self.focus_ring.setOffset(self._deck.margin)
        self.furniture.lay_out(self.layout, self._deck)
        self._arrange(0)
        dealt = self._deal() if dealing else []
        if new_deck:
            self._faces.paint(self.cards.values(), dealt)
        self.laid_out.emit()

    def _places(self) -> dict[Card, Place]:
        layout, table = self.layout, self.table
        position, pile = table.position, table.visible.pile
        # Where columns overlap, a later one lies on an earlier one.
        overlap = bool(position.rules.covers)
        places = {
            card: Place(
                layout.in_column(index, height), 1 + height + overlap * index, card in table.face_up
            )
            for index, column in enumerate(position.columns)
            for height, card in enumerate(column)
        }
        stock = position.stock[::-1]
        for cards, rects in (
            (pile, layout.pile(len(pile))),
            (stock, list(map(layout.in_stock, range(len(stock))))),
        ):
            for index, (card, rect) in enumerate(zip(cards, rects, strict=True)):
                buried = index > 0 and 0 <= rect.x() - rects[index - 1].x() < rect.width() / 10
                places[card] = Place(rect, _PILE_LEVEL + index, card in table.face_up, buried)
        return places

    def _arrange(self, milliseconds: int) -> None:
        if self.layout.area.isEmpty():
            return
        places, celebrating = self._places(), self.celebration.running
        self.celebration.end()
        for card, item in self.cards.items():
            item.setVisible(card in places)
            place = places.get(card, item.place)
            if place != item.place or not milliseconds or celebrating:
                item.go(place, milliseconds if card in places else 0)
        self._show_marks()

    def _deal(self) -> list[CardItem]:
        """The cards set in motion, in the order in which they leave."""
        milliseconds = self._duration(Motion.DEAL)
        if not milliseconds:
            return []
        stagger = self._duration(Motion.DEAL_STAGGER)
        items = [self.cards[card] for card in self.table.position.table_cards]
        items.sort(key=lambda item: item.place.level)
        for order, item in enumerate(items):
            item.setPos(self.layout.in_stock().topLeft())
            item.go(item.place, milliseconds, delay=order * stagger)
        return items

    def _item_for(self, move: Move) -> CardItem | None:
        if move is DRAW:
            return next((self.cards[card] for card in self.table.position.stock), None)
        return self.cards[move]

    def _forget_refusal(self) -> None:
        self._refused = None
        self._show_marks()

    def _show_marks(self) -> None:
        table, rank = self.table, self._pointed_rank
        if self.layout.area.isEmpty():
            return
        self.marks = {
            **(related_marks(table.visible, rank) if rank and not table.paused else {}),
            **table.marks,
            **({self._refused: Mark.REFUSED} if self._refused else {}),
        }
        by_item = {self._item_for(move): mark for move, mark in self.marks.items()}
        for item in self.cards.values():
            mark = by_item.get(item)
            item.show_mark(mark and self._deck.mark(mark))
        self.furniture.write(table.caption, table.visible.stock_size)
        self.furniture.pile_space.setVisible(not table.visible.pile)
