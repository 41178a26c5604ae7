"""Black Hole: seventeen short columns around the Ace of Spades."""

from aiar_desktop.engine.cards import ACE, Card, Suit
from aiar_desktop.engine.one_pile.rules import PileRules

BLACK_HOLE = PileRules(
    "black-hole",
    "Black Hole",
    columns=17,
    column_height=3,
    always_wraps=True,
    solver="chain",
    usual_traps=(17, 22),
    fixed_starter=Card(ACE, Suit.SPADES),
)
