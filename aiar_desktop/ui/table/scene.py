"""Moves each card to where the model's position puts it. It holds no rule and no game state."""

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from aiar_desktop.engine.cards import DECK, DRAW, Card, Move
from aiar_desktop.model.table import Change, TableModel
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art.deck import Deck, Mark
from aiar_desktop.ui.art.drawings import blank_pixmap, smooth_painter
from aiar_desktop.ui.table.card_item import CardItem, Place
from aiar_desktop.ui.table.celebration import celebrate
from aiar_desktop.ui.table.faces import FacePainter
from aiar_desktop.ui.table.layouts import Layout
from aiar_desktop.ui.table.motion import REFUSAL_SHOWN_MS, Motion, duration

_PILE_LEVEL = 100
_ABOVE_RESTING_CARDS = 500
_ABOVE_ALL = 1500
"""But for a card in the hand."""


class TableScene(QGraphicsScene):
    laid_out = Signal()

    def __init__(self, table: TableModel, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.table = table
        self.layout = Layout(table.position.rules, QRectF())
        self.marks: dict[Move, Mark] = {}
        self.celebrating = False
        self._settings = settings
        self._ratio = 1.0
        self._deck = Deck(0)
        self._faces = FacePainter(self)
        self._hidden = False
        self._refused: Move | None = None
        self.cards = {card: CardItem(card, self._deck) for card in DECK}
        for item in self.cards.values():
            item.hide()
            self.addItem(item)
        self._spaces = [self.addPixmap(QPixmap()) for _ in range(len(DECK) // 2)]
        self.glow, self.focus_ring, self._count = (self.addPixmap(QPixmap()) for _ in range(3))
        for overlay in (self.glow, self.focus_ring, self._count):
            overlay.setZValue(_ABOVE_RESTING_CARDS if overlay is self._count else _ABOVE_ALL)
            overlay.hide()
        self._refusal = QTimer(self, singleShot=True, interval=REFUSAL_SHOWN_MS)
        self._refusal.timeout.connect(self._forget_refusal)
        self._listen()

    @property
    def settled(self) -> bool:
        return not any(item.moving for item in self.cards.values())

    @property
    def pile_rect(self) -> QRectF:
        size = max(1, len(self.table.game.pile))
        return self.layout.on_pile(size - 1, size)

    @property
    def stock_rect(self) -> QRectF:
        return self.layout.in_stock(max(0, len(self.table.position.stock) - 1))

    def bind(self, table: TableModel) -> None:
        """Follow another model from now on."""
        same_deal = table.game.start == self.table.game.start
        self.table.changed.disconnect(self._changed)
        self.table.refused.disconnect(self._refuse)
        self.table = table
        self._listen()
        if same_deal:
            self._arrange(self._duration(Motion.FLY))
        else:
            self._lay_out(self.layout.area)

    def fit(self, area: QRectF, ratio: float) -> None:
        first = self.layout.area.isEmpty()
        if (area, ratio) != (self.layout.area, self._ratio):
            self._ratio = ratio
            self._lay_out(area, dealing=first)

    def restyle(self, settings: Settings) -> None:
        self._settings = settings
        if self._deck != self._wanted_deck():
            self._lay_out(self.layout.area)

    def hide_faces(self, hidden: bool) -> None:
        if hidden != self._hidden:
            self._hidden = hidden
            self._arrange(0)

    def set_marks(self, marks: dict[Move, Mark]) -> None:
        self.marks = marks
        self._show_marks()

    def show_focus(self, rect: QRectF | None) -> None:
        self.focus_ring.setVisible(rect is not None and not self._hidden)
        if rect is not None:
            self.focus_ring.setPos(rect.topLeft())

    def send_home(self, card: Card, then_shake: bool = False) -> None:
        item = self.cards[card]
        shake = self._duration(Motion.SHAKE) if then_shake else 0
        item.go(item.place, self._duration(Motion.FLY), then_shake=shake)

    def end_celebration(self) -> None:
        if self.celebrating:
            self._arrange(0)

    def _listen(self) -> None:
        self.table.changed.connect(self._changed)
        self.table.refused.connect(self._refuse)

    def _duration(self, motion: Motion) -> int:
        return duration(motion, self._settings.speed)

    def _wanted_deck(self) -> Deck:
        look = self._settings
        return Deck(self.layout.card.width(), self._ratio, look.four_colours, look.back)

    def _changed(self, change: Change) -> None:
        self._refused = None
        if change is Change.DEAL:
            self._lay_out(self.layout.area, dealing=True)
            return
        self._arrange(self._duration(Motion.FLY))
        party = self._duration(Motion.CELEBRATION)
        if change is Change.MOVE and self.table.position.is_won and party:
            self.celebrating = True
            celebrate([self.cards[card] for card in self.table.game.pile], self.layout.area, party)

    def _lay_out(self, area: QRectF, dealing: bool = False) -> None:
        rules = self.table.position.rules
        self.layout = layout = Layout(rules, area, self._ratio)
        if area.isEmpty():
            return
        wanted = self._wanted_deck()
        if new_deck := wanted != self._deck:
            self._deck = wanted
            for item in self.cards.values():
                item.dress(wanted)
        deck = self._deck
        self.glow.setPixmap(deck.glow())
        self.focus_ring.setPixmap(deck.mark(Mark.FOCUS))
        for overlay in (self.glow, self.focus_ring):
            overlay.setOffset(deck.margin)
        spaces = [layout.in_column(column, 0) for column in range(rules.columns)]
        spaces += [layout.on_pile(), layout.in_stock()][: 1 + rules.has_stock]
        for index, space in enumerate(self._spaces):
            space.setVisible(index < len(spaces))
            if index < len(spaces):
                space.setPixmap(deck.space())
                space.setPos(spaces[index].topLeft())
        self._arrange(0)
        dealt = self._deal() if dealing else []
        if new_deck:
            self._faces.paint(self.cards.values(), dealt)
        self.laid_out.emit()

    def _places(self) -> dict[Card, Place]:
        layout, position, pile = self.layout, self.table.position, self.table.game.pile
        shown = not self._hidden
        places = {
            card: Place(layout.in_column(index, height), 1 + height, shown)
            for index, column in enumerate(position.columns)
            for height, card in enumerate(column)
        }
        stacks = (
            (pile, [layout.on_pile(index, len(pile)) for index in range(len(pile))], shown),
            (position.stock[::-1], list(map(layout.in_stock, range(len(position.stock)))), False),
        )
        for cards, rects, face_up in stacks:
            for index, (card, rect) in enumerate(zip(cards, rects, strict=True)):
                buried = index > 0 and rect == rects[index - 1]
                places[card] = Place(rect, _PILE_LEVEL + index, face_up, buried)
        return places

    def _arrange(self, milliseconds: int) -> None:
        if self.layout.area.isEmpty():
            return
        places = self._places()
        for card, item in self.cards.items():
            item.setVisible(card in places)
            place = places.get(card, item.place)
            if place != item.place or not milliseconds or self.celebrating:
                item.go(place, milliseconds if card in places else 0)
        self.celebrating = False
        self._show_count()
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

    def _refuse(self, move: Move) -> None:
        self._refused = move
        self._refusal.start()
        self._show_marks()
        if item := self._item_for(move):
            item.shake(self._duration(Motion.SHAKE))

    def _forget_refusal(self) -> None:
        self._refused = None
        self._show_marks()

    def _show_marks(self) -> None:
        marks = self.marks | ({self._refused: Mark.REFUSED} if self._refused else {})
        by_item = {self._item_for(move): mark for move, mark in marks.items()}
        for item in self.cards.values():
            mark = None if self._hidden or self.layout.area.isEmpty() else by_item.get(item)
            item.show_mark(mark and self._deck.mark(mark))

    def _show_count(self) -> None:
        """The number of cards in the stock, on a disc at its foot."""
        self._count.setVisible(self.table.position.rules.has_stock)
        if not self._count.isVisible():
            return
        side = round(self._deck.width * 0.34)
        disc = QRectF(0, 0, side, side)
        pixmap = blank_pixmap(QSizeF(side, side), self._ratio)
        font = QFont()
        font.setPixelSize(max(1, side // 2))
        font.setBold(True)
        with smooth_painter(pixmap) as painter:
            painter.setBrush(QColor("#fffdf7"))
            painter.drawEllipse(disc)
            painter.setFont(font)
            painter.setPen(QColor("#22222b"))
            painter.drawText(
                disc, Qt.AlignmentFlag.AlignCenter, str(len(self.table.position.stock))
            )
        self._count.setPixmap(pixmap)
        stock = self.stock_rect
        self._count.setPos(
            round(stock.center().x() - side / 2), round(stock.bottom() - 1.25 * side)
        )
