"""Plain shuffles as raw material for building."""

from aiar_desktop.engine.deals import LAST_DEAL, lay_out, shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.building.appearance import looks_shuffled


def any_shuffle(rules: Rules, dice: Dice) -> Position:
    """One that no Random number gives, and that has no chance runs in its columns."""
    while True:
        deal = shuffled_deal(rules, LAST_DEAL + 1 + dice.below(LAST_DEAL))
        if looks_shuffled(deal):
            return deal


def with_two_cards_swapped(deal: Position, dice: Dice) -> Position:
    cards = list(deal.cards)
    one, other = dice.below(len(cards)), dice.below(len(cards))
    cards[one], cards[other] = cards[other], cards[one]
    return lay_out(deal.rules, cards)
