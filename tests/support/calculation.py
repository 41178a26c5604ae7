"""Positions of Calculation for tests and benchmarks."""

from aiar_desktop import Card, read_board
from aiar_desktop.engine.cards import RANKS, Suit
from aiar_desktop.games.calculation.foundations import SEQUENCES
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.rules import CALCULATION


def board(foundations, stock="", wastes="- / - / - / -"):
    lines = ["Game: calculation", f"Talon: {stock}", f"Foundations: {foundations}"]
    return read_board("\n".join([*lines, *wastes.split(" / ")]))


def ending(dice, cards_left):
    """Any heights of the foundations, with the other cards anywhere."""
    needed = [0] * len(SEQUENCES)
    for _ in range(cards_left):
        needed[dice.choice([at for at, count in enumerate(needed) if count < 12])] += 1
    suits = {rank: dice.shuffled(Suit) for rank in RANKS}
    tops, cards = [], []
    for ranks, count in zip(SEQUENCES, needed, strict=True):
        top, *rest = (Card(rank, suits[rank].pop()) for rank in ranks[-1 - count :])
        tops.append(top)
        cards += rest
    cards, in_stock = dice.shuffled(cards), dice.below(cards_left + 1)
    wastes = [(), (), (), ()]
    for card in cards[in_stock:]:
        wastes[dice.below(4)] += (card,)
    return CalculationPosition(CALCULATION, tuple(tops), tuple(cards[:in_stock]), tuple(wastes))


def careless_game(position, dice):
    """Every position of a game that plays whatever fits, and puts the rest anywhere."""
    positions = [position]
    while moves := positions[-1].legal_moves:
        builds = [move for move in moves if move.target.startswith("f")]
        positions.append(positions[-1].play(dice.choice(builds or moves)))
    return positions
