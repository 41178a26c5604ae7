"""A sensible player that checks the puzzles and takes no part in building them.

It shares no code and no habit with the other players. It imagines a handful of short runs, judges
the table that each would leave, and plays the first card of the best. It never undoes, and sees
neither the stock nor a card that lies face down.
"""

from collections import Counter

from aiar_desktop.engine.cards import DRAW, Card
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.view import PileView

_RUNS_IMAGINED = 3
"""For each card that fits."""
_RUN_LENGTH = 5


def planner_win_rate(deal: PilePosition, games: int, dice: Dice) -> float:
    return sum(_play_out(deal, dice).is_won for _ in range(games)) / games


def _play_out(position: PilePosition, dice: Dice) -> PilePosition:
    while position.legal_moves:
        cards = _cards_that_fit(position)
        if len(cards) > 1:
            seen = set(PileView.of(Game((position,))).table_cards)
            outlooks = {c: _outlook(position.play(c), seen, dice) for c in dice.shuffled(cards)}
            cards = [max(outlooks, key=outlooks.__getitem__)]
        position = position.play(cards[0] if cards else DRAW)
    return position


def _cards_that_fit(position: PilePosition) -> list[Card]:
    return [card for card in position.free_cards if position.fits(card)]


def _outlook(position: PilePosition, seen: set[Card], dice: Dice) -> tuple[int, int, int]:
    return max(_judge(_imagine_run(position, seen, dice), seen) for _ in range(_RUNS_IMAGINED))


def _imagine_run(position: PilePosition, seen: set[Card], dice: Dice) -> PilePosition:
    for _ in range(_RUN_LENGTH - 1):
        if cards := [card for card in _cards_that_fit(position) if card in seen]:
            position = position.play(dice.choice(cards))
    return position


def _judge(position: PilePosition, seen: set[Card]) -> tuple[int, int, int]:
    """Fewer cards first; then fewer ranks short of neighbours; then more ranks on show."""
    left = Counter(card.rank for card in position.table_cards if card in seen)
    short = sum(
        count > sum(left[other] for other in position.rules.neighbours(rank))
        for rank, count in left.items()
    )
    on_show = {card.rank if card in seen else card for card in position.free_cards}
    return -position.cards_left, -short, len(on_show)
