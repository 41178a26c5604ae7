"""From what the player knows to the odds of each move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

import numpy as np

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import DRAW, Card, Move
from aiar_desktop.engine.position import STOCK
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.odds import reasons
from aiar_desktop.games.one_pile.odds.network import Network, read_weights, weights_file
from aiar_desktop.games.one_pile.odds.playouts import with_playouts
from aiar_desktop.games.one_pile.odds.search import Effort, exact_values, searched_values
from aiar_desktop.games.one_pile.odds.states import (
    FACE_DOWN,
    LEFT,
    PLACES,
    STOCK_SIZE,
    Options,
    States,
    Table,
    Values,
    best_of,
)
from aiar_desktop.games.one_pile.odds.trials import with_trials
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.games.one_pile.view import PileView
from aiar_desktop.odds.answers import Estimator, Odds, Prospect
from aiar_desktop.solver.coach import Remark

_EFFORTS = {
    "golf": Effort(layers=4, width=1500, endings={5: 300_000, 8: 90_000}),
    "tri-peaks": Effort(layers=2, width=200, endings={5: 100_000}),
}
_AS_GOOD = (0.03, 0.01)
"""Smaller differences in the score and the chance are within what the odds may be out by."""


@dataclass(frozen=True)
class PileOdds(Odds):
    runs: Mapping[Move, frozenset[Card]] = field(default_factory=dict, repr=False)
    """The cards that good play takes, from each move until a card is next turned."""


class PileEstimator(Estimator):
    def __init__(self, rules: PileRules) -> None:
        self._table = Table(rules)
        self._network = Network(self._table, read_weights(weights_file(rules)))
        self._effort = _EFFORTS[rules.name]

    def odds(self, seen: Seen, checkpoint: Checkpoint = carry_on) -> PileOdds:
        cards = self._cards(seen)
        options = self._table.options(self._after_each_move(seen, cards), checkpoint)
        options, values = self._valued(seen, options, checkpoint)
        best_values = best_of(values, options.group).astype(float).round(4)
        figures, runs = dict(zip(seen.legal_moves, best_values, strict=True)), {}
        liking = values[:, 0] - 1e-4 * options.states[:, LEFT]  # of equals, the longer run
        for group, move in enumerate(figures):
            stop = options.states[np.where(options.group == group, liking, -1).argmax()]
            runs[move] = frozenset(card for at, card in cards.items() if not stop[PLACES + at])
        # Where the figures are equal, playing a card is the natural choice.
        best = max(figures, key=lambda move: (*figures[move], len(runs[move])))
        as_good = [move for move in figures if (figures[best] - figures[move] < _AS_GOOD).all()]
        as_good.remove(best)
        moves = {move: Prospect(*pair.tolist()) for move, pair in figures.items()}
        return PileOdds(best, moves, tuple(as_good), runs)

    def why_best(self, seen: Seen, odds: Odds) -> Remark:
        return reasons.why_best(seen, odds, cast("PileOdds", odds).runs)

    def _valued(
        self, seen: Seen, options: Options, checkpoint: Checkpoint
    ) -> tuple[Options, Values]:
        table, effort = self._table, self._effort
        if allowed := [most for cards, most in effort.endings.items() if len(seen.unseen) <= cards]:
            exact = exact_values(table, options.states, max(allowed), checkpoint)
            if exact is not None:
                return options, exact
        values = searched_values(self._network, options, effort, checkpoint)
        if table.rules.hides_covered:
            return options, values
        options, values = with_trials(seen, table, options, values, checkpoint)
        return options, with_playouts(seen, self._network, options, values, checkpoint)

    def _cards(self, seen: Seen) -> dict[int, Card]:
        """Those that lie face up, by place."""
        rules = self._table.rules
        return {
            column * rules.column_height + level: card
            for column, pile in enumerate(PileView.from_seen(seen).columns)
            for level, card in enumerate(pile)
            if card
        }

    def _after_each_move(self, seen: Seen, cards: dict[int, Card]) -> States:
        table = self._table
        row = np.zeros((1, table.width), np.uint8)
        for place, pile in enumerate(PileView.from_seen(seen).columns):
            row[0, PLACES + place] = FACE_DOWN * pile.count(None)
        for place, card in cards.items():
            row[0, PLACES + place] = card.rank
        for card in seen.unseen:
            row[0, card.rank] += 1
        row[0, STOCK_SIZE] = len(seen.piles[STOCK])
        row[0, LEFT] = np.count_nonzero(row[0, table.places])
        table.cover(row)
        places: dict[Move, int] = {card: place for place, card in cards.items()}
        first = np.zeros(1, np.intp)
        return np.concatenate(
            [
                row if move is DRAW else table.played(row, first, first + places[move])
                for move in seen.legal_moves
            ]
        )
