"""Playing by keyboard: a focus that moves among the free cards, or a chosen card's targets."""

import sys

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import DRAW, RANK_LETTERS, TEN, Card, Move, Target
from aiar_desktop.engine.position import STOCK
from aiar_desktop.ui.table.hand import Hand
from aiar_desktop.ui.table.highlighter import touched
from aiar_desktop.ui.table.scene import TableScene
from aiar_desktop.ui.table.speech import describe_choice, screen_reader_listens
from aiar_desktop.ui.text.language import tr

_RANK_KEYS = {ord(letter): rank for rank, letter in RANK_LETTERS.items()} | {ord("0"): TEN}
_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_PLAY = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_COMMAND = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class Keyboard(QObject):
    """The focus ring shows only while the keys are choosing a card."""

    spoke = Signal(str)

    def __init__(self, scene: TableScene, hand: Hand) -> None:
        super().__init__(scene)
        self._scene, self._hand = scene, hand
        self._pile = ""
        self._target: Target = ""
        """The focus is on a free pile, or while a card is chosen, on one of its targets."""
        self._last_at = QPointF()
        self._shown = False
        self._on_hint = False
        """Whether Enter makes the hinted move, as it does until the player turns elsewhere."""
        self.in_one_loop = False
        """Whether Up and Down pass through every card, since Left and Right are taken."""
        scene.laid_out.connect(self.refresh)
        hand.changed.connect(self._hand_changed)

    @property
    def focused(self) -> Move | None:
        """The card that Enter would pick, or the move that it would make."""
        if self._hand.chosen:
            return self._hand.moves_of(self._hand.chosen).get(self._target)
        return self._scene.table.free.get(self._pile)

    def handle(self, event: QKeyEvent) -> bool:
        key = plain_key(event)
        if event.modifiers() & _COMMAND or not self._scene.table.free:
            return False
        if key in _ACROSS or key in _DOWN:
            self._focus(self._neighbour(key) if self._shown else self._spot)
        elif key in _PLAY:
            self._enter()
        elif place := self._place_numbered(key):
            self._hand.pick(None, place)
            self.hide()
        elif key in _RANK_KEYS:
            self._type_rank(_RANK_KEYS[key])
        elif key == Qt.Key.Key_D and STOCK in self._scene.layout.places:
            self._hand.pick(DRAW)
            self.hide()
        else:
            return False
        return True

    def focus_on(self, move: Move) -> None:
        table = self._scene.table
        piles = (pile for pile, free in table.free.items() if free in (move, touched(move, table)))
        self._hand.choose(None)
        self._pile = next(piles, self._pile)
        self.refresh()

    def turn_to_hint(self) -> None:
        """The next Enter makes the hinted move, wherever the focus was."""
        if hint := self._scene.table.hint:
            self._on_hint = True
            self.focus_on(hint)

    def start_afresh(self) -> None:
        """At the top left, for a new deal."""
        self._pile, self._last_at = "", QPointF()

    def show(self) -> None:
        self._focus(self._spot)

    def hide(self) -> None:
        """Then Enter only shows the focus, so that "Q, Enter" is never two moves."""
        self._shown = self._on_hint = False
        self.refresh()

    def refresh(self) -> None:
        """Keep the focus on a card, after the table has changed."""
        spots = self._spots()
        if spots and self._spot not in spots:
            self._spot = min(spots, key=lambda s: (self._at(s) - self._last_at).manhattanLength())
        if spots and not self._hand.chosen:
            self._last_at = self._at(self._spot)
        self._scene.show_focus(self._rect(self._spot) if self._shown and spots else None)

    @property
    def _spot(self) -> Target:
        return self._target if self._hand.chosen else self._pile

    @_spot.setter
    def _spot(self, spot: Target) -> None:
        if self._hand.chosen:
            self._target = spot
        else:
            self._pile = str(spot)

    def _spots(self) -> list[Target]:
        if self._scene.layout.area.isEmpty():
            return []
        return [*(self._hand.moves_of(self._hand.chosen) or self._scene.table.free)]

    def _rect(self, spot: Target) -> QRectF:
        scene = self._scene
        if self._hand.chosen or not scene.table.piles[str(spot)]:
            return scene.rect_of(spot)
        return scene.layout.rect(str(spot))

    def _at(self, spot: Target) -> QPointF:
        """A pile stands where its first card lies, however long it is."""
        pile = () if self._hand.chosen else self._scene.layout.piles[str(spot)]
        return pile[0] if pile else self._scene.rect_of(spot).topLeft()

    def _neighbour(self, key: Qt.Key) -> Target:
        spots, here = self._spots(), self._at(self._spot)
        if not screen_reader_listens():  # the eye wants Right to go right, even in a snake
            spots.sort(key=lambda spot: (self._at(spot).y(), self._at(spot).x()))
        if key in _ACROSS or self.in_one_loop or self._hand.chosen:
            return spots[(spots.index(self._spot) + (_ACROSS | _DOWN)[key]) % len(spots)]
        offsets = {spot: self._at(spot) - here for spot in spots}
        beyond = [spot for spot in spots if offsets[spot].y() * _DOWN[key] > 0]
        return min(
            beyond,
            key=lambda spot: (abs(offsets[spot].y()), abs(offsets[spot].x())),
            default=self._spot,
        )

    def _focus(self, spot: Target) -> None:
        self._spot, self._shown, self._on_hint = spot, True, False
        self.refresh()
        if self.focused:
            self.spoke.emit(self._describe(self.focused))

    def _describe(self, focused: Move) -> str:
        table = self._scene.table
        if self._hand.chosen:
            return f"{table.look.move_name(focused)}."
        return table.look.describe_pile(table.seen, self._pile)

    def _hand_changed(self) -> None:
        moves, hint = self._hand.moves_of(self._hand.chosen), self._scene.table.hint
        self._target = min(moves, key=lambda target: moves[target] != hint, default="")
        self.refresh()
        if self._hand.chosen and self.focused:
            choice = describe_choice(self._scene.table.seen, self._hand.chosen)
            self.spoke.emit(f"{choice} {self._describe(self.focused)}" if self._shown else choice)

    def _enter(self) -> None:
        hand, table = self._hand, self._scene.table
        if self._on_hint and table.hint:
            self._on_hint = False
            hand.played.emit(table.hint)
        elif not self._shown:
            self.show()  # what would be played, before playing it
        elif hand.chosen:
            hand.take(hand.chosen, self._target)
        else:
            hand.pick(table.free[self._pile])

    def _place_numbered(self, key: Qt.Key) -> str | None:
        """If a card can go there. Otherwise the digit is a rank."""
        place = dict(enumerate(self._scene.table.look.numbered_places, Qt.Key.Key_1)).get(key)
        return place if place and place in self._hand.moves_of(self._hand.sent_to(place)) else None

    def _type_rank(self, rank: int) -> None:
        """With a card chosen, the rank is that of its target, if one has it."""
        hand, free = self._hand, self._scene.table.free
        targets = hand.moves_of(hand.chosen)
        spots: list[Target] = [t for t in targets if isinstance(t, Card) and t.rank == rank]
        if not spots:
            hand.choose(None)
            spots = [pile for pile, card in free.items() if card is not DRAW and card.rank == rank]
        if len(spots) > 1:
            on_one = self._shown and self._spot in spots
            self._focus(spots[(spots.index(self._spot) + 1) % len(spots) if on_one else 0])
            return
        if spots:
            self._spot, self._shown, self._on_hint = spots[0], True, False
            self._enter()
        else:
            self.spoke.emit(tr("No {rank} is free.", rank=rank_name(rank)))
        if not hand.chosen:
            self.hide()


_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
"""By the PC scan code of each row's first key."""
_BY_SCAN_CODE = {first + at: key for first, row in _ROWS.items() for at, key in enumerate(row)}
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM"))
SCAN_CODE_OFFSET = 0 if sys.platform == "win32" else 8
"""X11 and Wayland number the keys this much higher."""
_LAST_LATIN = 0x24F


def plain_key(event: QKeyEvent) -> Qt.Key:
    """The key as it is labelled; or, if that means nothing here, as on a US keyboard."""
    key = event.key()
    if sys.platform == "darwin":
        place = _BY_MAC_CODE.get(event.nativeVirtualKey(), " ")
    else:
        place = _BY_SCAN_CODE.get(event.nativeScanCode() - SCAN_CODE_OFFSET, " ")
    printed = key < Qt.Key.Key_Escape  # Qt numbers the keys without a character from there
    labelled = printed and chr(key).isascii() and chr(key).isalnum()
    if printed and not labelled and (place.isdigit() or (place != " " and key > _LAST_LATIN)):
        key = ord(place)
    return Qt.Key(key)
