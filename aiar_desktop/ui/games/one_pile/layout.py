"""The cards and the furniture of a one-pile game, laid out by the plan that suits the area."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QRectF

from aiar_desktop.engine.one_pile.position import PILE
from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.engine.position import STOCK
from aiar_desktop.engine.seen import Seen
from aiar_desktop.ui.art.furnishings import Caption, Count, Furnishing, Goal, Space, Tray
from aiar_desktop.ui.games.layout import Layout
from aiar_desktop.ui.games.one_pile.fitting import FittedPlan, card_width
from aiar_desktop.ui.games.one_pile.plan import Plan

_CAPTION_TYPE = 0.17
"""Its height, in card widths."""
_SMALLEST_TYPE = 13


def lay_out(seen: Seen, plans: Sequence[Plan], area: QRectF, caption: str) -> Layout:
    rules = cast("PileRules", seen.rules)
    plan = max(plans, key=lambda plan: card_width(plan, rules.column_height, area))
    fitted = FittedPlan(plan, rules.column_height, area)
    rects = {
        name: [fitted.in_column(column, height) for height in range(len(seen.piles[name]))]
        for column, name in enumerate(list(seen.piles)[: rules.columns])
    }
    rects[PILE] = fitted.pile(len(seen.piles[PILE]))
    places = {PILE: fitted.tray}
    pixels = max(_SMALLEST_TYPE, fitted.card.width() * _CAPTION_TYPE)
    words = Caption(fitted.caption, caption, pixels)
    furniture: list[Furnishing] = [Tray(fitted.tray), words]
    if not rules.covers:  # overlapping outlines would only clutter the table
        furniture += [Space(fitted.in_column(column, 0)) for column in range(rules.columns)]
    if rules.has_stock:
        size = len(seen.piles[STOCK])
        rects[STOCK] = list(map(fitted.in_stock, range(size)))
        top = fitted.in_stock(max(0, size - 1))
        places[STOCK] = top.united(fitted.in_stock())
        furniture += [Space(fitted.in_stock()), Count.on(top, size)]
    if not rects[PILE]:
        furniture.append(Goal(fitted.pile(1)[0]))
    piles = {name: [rect.topLeft() for rect in pile] for name, pile in rects.items()}
    start = fitted.in_stock().topLeft()
    return Layout(area, fitted.card.width(), piles, places, furniture, start, fitted.tray)
