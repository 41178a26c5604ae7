"""How the player is doing, in four figures."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from aiar_desktop.engine.rules import Rules
from aiar_desktop.profile.statistics.achievements import Emblem
from aiar_desktop.profile.statistics.figures import LevelFigures
from aiar_desktop.profile.store.rows import IMPORTED
from aiar_desktop.ui.art import theme
from aiar_desktop.ui.art.drawings import drawing
from aiar_desktop.ui.text.language import number, tr
from aiar_desktop.ui.text.words import duration, level_name
from aiar_desktop.ui.tiles import tiled
from aiar_desktop.ui.widgets import STRETCH, column, label, row

NOTHING = "–"
_TILE_WIDTH, _RING_SIDE, _RING_WIDTH = 150, 62, 7
_FULL_TURN = 360 * 16
"""Qt counts sixteenths of a degree."""


def percentage(share: float | None) -> str:
    return NOTHING if share is None else f"{number(100 * share)}%"


class _Ring(QWidget):
    """An emblem, in a ring that fills."""

    def __init__(self, emblem: Emblem) -> None:
        super().__init__()
        self.emblem = emblem
        self.share: float | None = None
        self.setFixedSize(_RING_SIDE, _RING_SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, inset = theme.current(), _RING_WIDTH / 2 + 1
        ring = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.share is None:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours.window))
                painter.drawEllipse(QRectF(self.rect()).adjusted(1, 1, -1, -1))
            else:
                for colour, share in ((colours.hover, 1), (colours.accent, self.share)):
                    painter.setPen(QPen(QColor(colour), _RING_WIDTH, c=Qt.PenCapStyle.RoundCap))
                    painter.drawArc(ring, _FULL_TURN // 4, -round(_FULL_TURN * share))
            emblem = drawing(f"rewards/{self.emblem}", colours.accent)
            emblem.render(painter, ring.adjusted(12, 12, -12, -12))


class Headline(QFrame):
    def __init__(self, emblem: Emblem) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader can come to it
        self.ring, self._figure = _Ring(emblem), label(role="title")
        self._title, self._detail = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        words = column(STRETCH, self._figure, self._title, self._detail, STRETCH)
        words.setSpacing(0)
        self.setLayout(layout := row(self.ring, words))
        layout.setSpacing(12)
        self.setProperty("role", "tile")

    def tell(self, title: str, figure: str, detail: str, share: float | None = None) -> None:
        self._title.setText(title)
        self._figure.setText(figure)
        self._detail.setText(detail)
        self.setAccessibleName(f"{title}: {figure}. {detail}".strip())
        self.ring.share = share
        self.ring.update()


class Headlines(QWidget):
    def __init__(self) -> None:
        super().__init__()
        tiles = [
            Headline(each) for each in (Emblem.STAR, Emblem.ARROW, Emblem.FLAME, Emblem.TARGET)
        ]
        self.rate, self.unhinted, self.streak, self.best = tiles
        self.setLayout(grid := tiled(tiles, _TILE_WIDTH, across=(4, 2)))
        grid.setContentsMargins(0, 0, 0, 0)

    def show_figures(self, rules: Rules, by_level: Mapping[str, LevelFigures]) -> None:
        won = sum(each.won for each in by_level.values())
        decided = sum(each.decided for each in by_level.values())
        unhinted = sum(each.unhinted_wins for each in by_level.values())
        wins = tr("{won} of {games} won", won=number(won), games=number(decided))
        rate = won / decided if decided else None
        self.rate.tell(tr("Win rate"), percentage(rate), wins, rate or 0)
        share = unhinted / won if won else 0
        self.unhinted.tell(tr("Wins without hints"), number(unhinted), tr("Undo allowed"), share)
        # An imported board may be a few cards, which is no record.
        self._show_records(rules, {k: v for k, v in by_level.items() if k != IMPORTED})

    def _show_records(self, rules: Rules, by_level: Mapping[str, LevelFigures]) -> None:
        streak = max((each.streak for each in by_level.values()), default=0)
        longest = max((each.best_streak for each in by_level.values()), default=0)
        best = tr("Your best is {wins}", wins=number(longest))
        self.streak.tell(tr("Wins in a row"), number(streak), best, streak / max(1, longest))

        self.best.ring.emblem = Emblem.TARGET if rules.scored else Emblem.STOPWATCH
        if rules.scored:
            scores = [(each.best_score, level) for level, each in by_level.items()]
            title, bests = tr("Best score"), [(number(n), at) for n, at in sorted(scores)[::-1]]
        else:
            times = [(v.best_seconds, k) for k, v in by_level.items() if v.best_seconds is not None]
            title, bests = tr("Best time"), [(duration(n), at) for n, at in sorted(times)]
        figure, level = bests[0] if bests else (NOTHING, "")
        self.best.tell(title, figure, level and level_name(level))
