"""Positions of Heart to Heart, and a search that knows nothing but the engine's moves."""

from dataclasses import replace

from aiar_desktop.engine.cards import DECK
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.games.heart.position import HeartPosition
from aiar_desktop.games.heart.rules import HEART_TO_HEART
from aiar_desktop.games.heart.shape import SPOTS
from tests.support.boards import card, moves


def heart(places, stock="", pile=""):
    """The first places, row by row. The others are cleared."""
    cards = [None if word == "-" else card(word) for word in places.split()]
    cards += [None] * (len(SPOTS) - len(cards))
    return HeartPosition(HEART_TO_HEART, tuple(cards), tuple(moves(stock)), tuple(moves(pile)))


TRAP = heart("7C 2C 7D - 7H", stock="2D 7S")
"""7H lies on 7C. Pairing 7D with the spare leaves those two to each other."""


def shuffle(number):
    return HEART_TO_HEART.shuffled(Dice("heart", number))


def careless(start, seed=0):
    """Any pair that a pass can bring, to the end."""
    game, dice = Game((start,)), Dice("careless", seed)
    while game.position.legal_moves:
        game = game.play(dice.choice(game.position.legal_moves))
    return game


def small(number):
    """The upper rows, from few ranks and with cards missing, as only an imported board can be."""
    dice = Dice("small", number)
    size, ranks = 6 + dice.below(8), 4 + dice.below(2)
    cards = dice.shuffled(each for each in DECK if each.rank <= ranks)
    spares = cards[size + dice.below(2) * dice.below(3) :][:6]
    return replace(heart(" ".join(map(str, cards[:size]))), stock=tuple(spares))


def fewest_left(start):
    """Through every position that moves can reach, draws included."""
    reached, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return 0
        new = set(map(position.play, position.legal_moves)) - reached
        reached |= new
        waiting += sorted(new, key=lambda each: (-each.cards_left, each.cards, len(each.pile)))
    return min(each.cards_left for each in reached)
