"""Snakes to test with, and the plainest search that decides them."""

from functools import cache

from aiar_desktop.engine.cards import DECK, Card
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.accordion.rules import ACCORDION


def snake(text):
    return ACCORDION.lay_out([Card.from_text(word) for word in text.split()])


def short_snakes(count, most=10):
    """From a few ranks, so that many can be won."""
    for number in range(count):
        dice = Dice("short snake", number)
        ranks = 3 + dice.below(6)
        cards = dice.shuffled(card for card in DECK if card.rank <= ranks)
        yield ACCORDION.lay_out(cards[: 2 + dice.below(most - 1)])


def spoilt(number, piles):
    """A shuffle after careless moves."""
    dice = Dice("spoilt", number)
    while True:
        position = ACCORDION.shuffled(dice)
        while len(position.tops) > piles and position.legal_moves:
            position = position.play(dice.choice(position.legal_moves))
        if len(position.tops) == piles:
            return position


@cache
def fewest_piles(position):
    after = map(position.play, position.legal_moves)
    return min(map(fewest_piles, after), default=len(position.tops))
