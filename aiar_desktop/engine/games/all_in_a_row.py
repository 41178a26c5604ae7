"""All in a Row: the whole deck face up, and any free card opens the pile."""

from aiar_desktop.engine.one_pile.rules import PileRules

ALL_IN_A_ROW = PileRules(
    "all-in-a-row",
    "All in a Row",
    columns=13,
    column_height=4,
    always_wraps=True,
    solver="chain",
    usual_traps=(24, 29),
)
