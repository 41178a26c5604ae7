"""Moves each card to where a ShownTable puts it. It holds no rule and no game state."""

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsScene

from aiar_desktop.engine.cards import DECK, Card, Move, Target
from aiar_desktop.engine.position import STOCK
from aiar_desktop.profile.settings import Settings
from aiar_desktop.ui.art.deck import Deck
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import Cheer
from aiar_desktop.ui.table.card_item import CardItem, FacePainter
from aiar_desktop.ui.table.furniture import Furniture
from aiar_desktop.ui.table.highlighter import Highlighter, Highlights, touched
from aiar_desktop.ui.table.layout import Height, Layout, snap
from aiar_desktop.ui.table.motion import REFUSAL_SHOWN_MS, Motion, duration
from aiar_desktop.ui.table.shown import ShownTable


class TableScene(QGraphicsScene):
    laid_out = Signal()
    """For another area, deal or deck."""
    _cheered = Signal()
    """A small cheer gives way to the next."""
    _celebrated = Signal()

    def __init__(self, table: ShownTable, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.table = table
        self.layout = Layout(QRectF(), 0, {})
        self.highlights: Highlights = {}
        """The table's, and the passing ones."""
        self._settings = settings
        self._ratio = 1.0
        self._deck = Deck(0)
        self._faces = FacePainter(self)
        self._refused: Target | None = None
        self._pointed: Card | None = None
        self._pointed_out: tuple[Target, ...] = ()
        self._in_hand: Card | None = None
        self._dragged = False
        self._furniture = Furniture(self)
        self.celebrating = False
        self.cards = {card: CardItem(card, self._deck) for card in DECK}
        for item in self.cards.values():
            item.hide()
            self.addItem(item)
        self.highlighter = Highlighter(self, self.cards)
        self.focus_ring = self.addPixmap(QPixmap())
        self.focus_ring.setZValue(Height.FOCUS)
        self.focus_ring.hide()
        self._refusal = QTimer(self, singleShot=True, interval=REFUSAL_SHOWN_MS)
        self._refusal.timeout.connect(self._forget_refusal)

    @property
    def settled(self) -> bool:
        return not any(item.moving for item in self.cards.values())

    def rect_of(self, target: Target) -> QRectF:
        if isinstance(target, str):
            return self.layout.places[target]
        return self.cards[target].place.rect

    def show(
        self,
        table: ShownTable,
        settings: Settings,
        dealing: bool = False,
        area: QRectF | None = None,
    ) -> None:
        """Another deal may come with another area."""
        before, self.table, self._settings = self.table, table, settings
        if table.position != before.position:
            self._refused = None
        restyled = self._deck != Deck.of(settings, self._deck.width, self._ratio)
        if dealing or table.deal != before.deal or restyled:
            self._lay_out(area or self.layout.area, dealing and not table.paused)
        elif table.paused != before.paused:
            self._arrange(self.layout.area, 0)
        elif (table.seen, table.face_up) != (before.seen, before.face_up):
            self._arrange(self.layout.area, self._duration(Motion.FLY))
        elif table != before:
            self._show_highlights()

    def fit(self, area: QRectF, ratio: float) -> None:
        first = self.layout.area.isEmpty()
        if (area, ratio) != (self.layout.area, self._ratio):
            self._ratio = ratio
            self._lay_out(area, dealing=first)

    def point_at(self, card: Card | None) -> None:
        """Highlight what is related to the card on which the pointer rests."""
        if card != self._pointed:
            self._pointed = card
            self._show_highlights()

    def point_out(self, targets: tuple[Target, ...]) -> None:
        """What the player has asked the tracker for."""
        if targets != self._pointed_out:
            self._pointed_out = targets
            self._show_highlights()

    def show_in_hand(self, card: Card | None, dragged: bool = False) -> None:
        """Highlight the targets to which it may go."""
        self._in_hand, self._dragged = card, dragged
        self._show_highlights()

    def show_focus(self, rect: QRectF | None) -> None:
        self.focus_ring.setVisible(rect is not None)
        if rect is not None:
            self.focus_ring.setPixmap(self._deck.focus(rect.size()))
            self.focus_ring.setOffset(self._deck.margin)
            self.focus_ring.setPos(snap(rect.topLeft(), self._ratio))

    def lift(self, card: Card) -> None:
        for item in self._carried(card):
            item.lift()
        self.show_in_hand(card, dragged=True)

    def drag(self, card: Card, by: QPointF) -> None:
        for item in self._carried(card):
            item.setPos(item.place.rect.topLeft() + by)
        self._furniture.make_way(self.rect_of(card).translated(by))

    def send_home(self, card: Card, then_shake: bool = False) -> None:
        self._furniture.make_way(QRectF())
        shake = self._duration(Motion.SHAKE) if then_shake else 0
        for item in self._carried(card):
            item.go(item.place, self._duration(Motion.FLY), then_shake=shake)

    def refuse(self, move: Move) -> None:
        """Its card shakes. Where nothing can, it gets a cross for a moment."""
        card, milliseconds = touched(move, self.table), self._duration(Motion.SHAKE)
        if isinstance(card, Card) and milliseconds:
            for item in self._carried(card):
                item.shake(milliseconds)
        else:
            self._refused = card
            self._refusal.start()
            self._show_highlights()

    def cheer(self, cheer: Cheer, lay_at: QRectF) -> None:
        from aiar_desktop.ui.table.shower import Shower  # not needed for start-up

        if milliseconds := self._duration(Motion.CHEER):
            self._cheered.emit()
            shower = Shower(self, self._deck, milliseconds)
            shower.cheer(cheer, lay_at, self.rect_of(cheer.card), self.layout.area)
            (self.laid_out if cheer.grand else self._cheered).connect(shower.clear_away)
            shower.start()

    def celebrate(self) -> None:
        from aiar_desktop.ui.table.shower import Shower, celebrate

        if milliseconds := self._duration(Motion.CELEBRATION):
            shower, self.celebrating = Shower(self, self._deck, milliseconds), True
            celebrate(shower, [self.cards[c] for c in self.table.seen.face_up], self.layout.area)
            self._celebrated.connect(shower.clear_away)
            shower.finished.connect(self.end_celebration)
            shower.start()

    def end_celebration(self) -> None:
        if self.celebrating:
            self._arrange(self.layout.area, 0)

    def _carried(self, card: Card) -> list[CardItem]:
        seen = self.table.seen
        cards = self.table.look.carried(seen, card) if card in seen.face_up else (card,)
        return [self.cards[each] for each in cards]

    def _duration(self, motion: Motion) -> int:
        return duration(motion, self._settings.speed)

    def _lay_out(self, area: QRectF, dealing: bool) -> None:
        self._arrange(area, 0, dealing)
        if not area.isEmpty():
            self.laid_out.emit()

    def _arrange(self, area: QRectF, milliseconds: int, dealing: bool = False) -> None:
        if area.isEmpty():
            return
        table, celebrating = self.table, self.celebrating
        self.layout = layout = table.look.lay_out(table.seen, area).snapped(self._ratio)
        wanted = Deck.of(self._settings, layout.card_width, self._ratio)
        if new_deck := wanted != self._deck:
            self._deck = wanted
            for item in self.cards.values():
                item.dress(wanted)
        self.celebrating = False
        self._celebrated.emit()
        places = table.places(layout)
        for card, item in self.cards.items():
            place = places.get(card, item.place)
            if place != item.place or not milliseconds or celebrating:
                item.go(place, milliseconds if card in places else 0)
            item.setVisible(card in places)
        if dealing:
            self._deal()
        if new_deck:
            self._faces.paint(self.cards.values())
        furniture = [each for each in layout.furniture if not (each.tells and table.paused)]
        self._furniture.show(furniture, self._deck)
        self._show_highlights()

    def _deal(self) -> None:
        milliseconds, layout = self._duration(Motion.DEAL), self.layout
        if not milliseconds:
            return
        foot = QPointF(layout.area.center().x(), layout.area.bottom())
        start = layout.deal_from or foot - QPointF(layout.card_width / 2, layout.card.height())
        piles = (cards for name, cards in self.table.piles.items() if name != STOCK)
        items = [self.cards[card] for cards in piles for card in cards]
        for order, item in enumerate(sorted(items, key=lambda item: item.place.level)):
            item.setPos(snap(start, self._ratio))
            item.go(item.place, milliseconds, delay=order * self._duration(Motion.DEAL_STAGGER))

    def _forget_refusal(self) -> None:
        self._refused = None
        self._show_highlights()

    def _show_highlights(self) -> None:
        if self.layout.area.isEmpty():
            return
        table, held = self.table, self._in_hand
        lit: Highlights = dict(table.highlights.items())
        targets = table.seen.moves_from.get(held, {}) if held else {}
        # Each highlight says one thing at a time, so what the player does displaces the table's.
        if held:
            lit = _without(lit, Highlight.FITS) | dict.fromkeys(targets, Highlight.FITS)
            lit |= {} if self._dragged else {held: Highlight.FITS}
        elif self._pointed_out:
            looked_for: Highlights = dict.fromkeys(self._pointed_out, Highlight.REASON)
            lit = looked_for | _without(lit, Highlight.REASON, Highlight.FITS)
        elif self._pointed and not (table.paused or table.steps or _without(lit, Highlight.FITS)):
            lit |= dict.fromkeys(table.look.related(table.seen, self._pointed), Highlight.REASON)
        if self._refused:
            lit[self._refused] = Highlight.LOSES
        self.highlights = lit
        self.highlighter.show(lit, targets, table, self.layout, self._deck)


def _without(highlights: Highlights, *kinds: Highlight) -> Highlights:
    return {each: kind for each, kind in highlights.items() if kind not in kinds}
