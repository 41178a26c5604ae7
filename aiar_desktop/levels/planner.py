"""A sensible player that checks the levels and takes no part in building them.

It shares no code and no habit with the other players. It imagines a handful of short runs, judges
the table that each would leave, and plays the first card of the best. It never undoes, and never
looks at the stock.
"""

from collections import Counter

from aiar_desktop.engine.cards import DRAW, Card
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position

_RUNS_IMAGINED = 3
"""For each card that fits."""
_RUN_LENGTH = 5


def planner_win_rate(deal: Position, games: int, dice: Dice) -> float:
    return sum(_play_out(deal, dice).is_won for _ in range(games)) / games


def _play_out(position: Position, dice: Dice) -> Position:
    while position.legal_moves:
        cards = _cards_that_fit(position)
        if len(cards) > 1:
            outlooks = {card: _outlook(position.play(card), dice) for card in dice.shuffled(cards)}
            cards = [max(outlooks, key=outlooks.__getitem__)]
        position = position.play(cards[0] if cards else DRAW)
    return position


def _cards_that_fit(position: Position) -> list[Card]:
    return [card for card in position.free_cards if position.fits(card)]


def _outlook(position: Position, dice: Dice) -> tuple[int, int, int]:
    return max(_judge(_imagine_run(position, dice)) for _ in range(_RUNS_IMAGINED))


def _imagine_run(position: Position, dice: Dice) -> Position:
    for _ in range(_RUN_LENGTH - 1):
        if cards := _cards_that_fit(position):
            position = position.play(dice.choice(cards))
    return position


def _judge(position: Position) -> tuple[int, int, int]:
    """Fewer cards first; then fewer ranks short of neighbours; then more ranks on show."""
    left = Counter(card.rank for card in position.table_cards)
    short = sum(
        count > sum(left[other] for other in position.rules.neighbours(rank))
        for rank, count in left.items()
    )
    return -position.cards_left, -short, len({card.rank for card in position.free_cards})
