"""The exact solver of Heart to Heart.

Drawing brings every spare card round, so a position is only the filled places and the number of
spares of each rank. Most pairs can do no harm and are taken at once. The search branches on the
rest, which in a real deal are the first pairs of ranks with three or four cards in the heart.
"""

from collections.abc import Iterator
from itertools import combinations

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import DRAW, KING, Move
from aiar_desktop.games.heart.position import HeartPosition
from aiar_desktop.games.heart.shape import Places, free_places
from aiar_desktop.solver.answers import Outlook, Solution, Solver

Spares = tuple[int, ...]
"""How many there are, by rank."""
_State = tuple[Places, Spares]


def spares_of(position: HeartPosition) -> Spares:
    counts = [0] * (KING + 1)
    for card in position.spares:
        counts[card.rank] += 1
    return tuple(counts)


class HeartSolver(Solver):
    def __init__(self, start: HeartPosition) -> None:
        self._ranks = [card.rank if card else 0 for card in start.heart]
        self._places_of = [0] * (KING + 1)
        for place, rank in enumerate(self._ranks):
            self._places_of[rank] |= 1 << place
        self._known: dict[_State, int] = {}

    def solve(self, position: HeartPosition, checkpoint: Checkpoint = carry_on) -> Solution:
        wins = self.finds_win(position, checkpoint)
        return Solution(Outlook(wins), self.best_line(position) if wins else ())

    def outlook(self, position: HeartPosition, checkpoint: Checkpoint = carry_on) -> Outlook:
        checkpoint()  # a whole search is shorter than the time allowed between two
        return Outlook(not self.fewest_left(position.filled, spares_of(position)))

    def best_line(self, position: HeartPosition) -> tuple[Move, ...]:
        """It clears the most cards, and always takes the soonest pair that still allows that."""
        fewest = self.fewest_left(position.filled, spares_of(position))
        line: list[Move] = []
        while position.cards_left > fewest:
            for draws, pair in position.coming_pairs():
                after = position.drawn(draws).play(pair)
                if self.fewest_left(after.filled, spares_of(after)) == fewest:
                    line += [*[DRAW] * draws, pair]
                    position = after
                    break
        return tuple(line)

    def fewest_left(self, filled: Places, spares: Spares) -> int:
        """How many cards stay in the heart after the best play."""
        if (fewest := self._known.get((filled, spares))) is None:
            fewest = filled.bit_count()
            for after in self._worth_trying(filled, spares):
                if not (fewest := min(fewest, self.fewest_left(*after))):
                    break
            self._known[filled, spares] = fewest
        return fewest

    def _worth_trying(self, filled: Places, spares: Spares) -> list[_State]:
        """A pair is harmless if each card of its rank that it leaves has a spare to go with."""
        states = []
        for rank, state in self._pairs(filled, spares):
            if (state[0] & self._places_of[rank]).bit_count() <= state[1][rank]:
                return [state]
            states.append(state)
        return states

    def _pairs(self, filled: Places, spares: Spares) -> Iterator[tuple[int, _State]]:
        free, ranks = free_places(filled), self._ranks
        for one, other in combinations(free, 2):
            if ranks[one] == ranks[other]:
                yield ranks[one], (filled ^ 1 << one ^ 1 << other, spares)
        for place in free:
            if spares[rank := ranks[place]]:
                fewer = (*spares[:rank], spares[rank] - 1, *spares[rank + 1 :])
                yield rank, (filled ^ 1 << place, fewer)
