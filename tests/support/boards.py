"""Positions for tests, and a search too plain to be wrong."""

import json
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from aiar_desktop import Card
from aiar_desktop.engine.cards import DECK, DRAW, move_from_text
from aiar_desktop.engine.deals import shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, PileRules

DATA = Path(__file__).parent.parent / "data"
ONE_PILE_GAMES = {name: rules for name, rules in RULES.items() if isinstance(rules, PileRules)}


def reference(game, folder=DATA):
    return [json.loads(line) for line in (folder / f"{game}.jsonl").read_text().splitlines()]


def moves(text):
    return tuple(map(move_from_text, text.split()))


def card(text):
    return Card.from_text(text)


def board(columns, top=None, stock="", rules=ALL_IN_A_ROW):
    """`columns` like "7H 6S / KD": the free card last. The other columns are empty."""
    given = [moves(column) for column in columns.split("/")]
    padded = (*given, *[()] * (rules.columns - len(given)))
    return PilePosition(rules, padded, top and card(top), moves(stock))


def careless_game(start, seed=0, most=99):
    """Random cards until none fits; a draw only when nothing else is left."""
    dice, game = Dice(seed), Game.from_moves(start)
    while (legal := game.position.legal_moves) and game.played < most:
        game = game.play(dice.choice([move for move in legal if move is not DRAW] or legal))
    return game


def exhaustive(position):
    """Whether it can be won, and the best score, by trying everything in the engine."""

    @cache
    def best(here):
        return max(
            (best(here.play(move)) for move in here.legal_moves), default=(here.is_won, here.score)
        )

    return best(position)


@st.composite
def played_positions(draw):
    start = shuffled_deal(draw(st.sampled_from(list(RULES.values()))), draw(st.integers(1, 10**6)))
    return careless_game(start, draw(st.integers(0, 99)), draw(st.integers(0, 52))).position


@st.composite
def small_positions(draw, games=None, most=15):
    rules = draw(st.sampled_from(games or [*ONE_PILE_GAMES.values()]))
    return small_position(rules, Dice(draw(st.integers(0, 10**9))), most)


def small_position(rules, dice, most):
    """Mostly a chain scattered over a few columns, so that the verdict hangs on their order."""
    if rules.wraps_by_level:
        rules = rules.wrapping(wraps=bool(dice.below(2)))
    deck = dice.shuffled(DECK)
    chain = [deck.pop()]
    for _ in range(2 + dice.below(most - 1)):
        fitting = [each for each in deck if rules.fits(each.rank, chain[-1].rank)]
        chain.append(fitting[0] if fitting and dice.below(14) else deck[0])
        deck.remove(chain[-1])
    top = None if rules.pile_starts_empty and dice.below(3) == 0 else chain.pop(0)
    order = dice.shuffled(chain) if dice.below(3) else chain[::-1]
    columns = (_under_covers if rules.covers else _in_a_few_columns)(rules, order, dice)
    stock = deck[: dice.below(6)] if rules.has_stock else ()
    return PilePosition(rules, tuple(map(tuple, columns)), top, tuple(stock))


def _in_a_few_columns(rules, cards, dice):
    used = min(rules.columns, -(-len(cards) // rules.column_height) + dice.below(4))
    columns = [[] for _ in range(rules.columns)]
    for each in cards:
        dice.choice([col for col in columns[:used] if len(col) < rules.column_height]).append(each)
    return dice.shuffled(columns)


def _under_covers(rules, cards, dice):
    """Each card goes to a place that covers no empty one."""
    columns = [[] for _ in range(rules.columns)]
    for each in cards:
        empty = [place for place, column in enumerate(columns) if not column]
        too_soon = {cover for place in empty for cover in rules.covers[place]}
        columns[dice.choice([place for place in empty if place not in too_soon])].append(each)
    return columns
