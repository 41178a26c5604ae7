"""Plain shuffles as raw material for building."""

from aiar_desktop.engine.deals import LAST_DEAL, shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import PileRules
from builders.one_pile.appearance import looks_shuffled


def numbered_shuffle(rules: PileRules, number: int) -> PilePosition:
    return rules.lay_out(shuffled_deal(rules, number).cards)


def any_shuffle(rules: PileRules, dice: Dice) -> PilePosition:
    """One that no Random number gives, and that has no chance runs in its columns."""
    while True:
        deal = numbered_shuffle(rules, LAST_DEAL + 1 + dice.below(LAST_DEAL))
        if looks_shuffled(deal):
            return deal


def with_two_cards_swapped(deal: PilePosition, dice: Dice) -> PilePosition:
    cards = list(deal.cards)
    one, other = dice.below(len(cards)), dice.below(len(cards))
    cards[one], cards[other] = cards[other], cards[one]
    return deal.rules.lay_out(cards)
