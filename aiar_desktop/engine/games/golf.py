"""Golf: seven columns and a stock."""

from aiar_desktop.engine.one_pile.rules import WRAP, PileRules

GOLF = PileRules(
    "golf",
    "Golf",
    columns=7,
    column_height=5,
    variants=(WRAP,),
    solver="golf",
    stock_size=16,
    scored=True,
    usual_traps=(35, 40),
    first_level="random",  # a lost game still earns a fair score
)
