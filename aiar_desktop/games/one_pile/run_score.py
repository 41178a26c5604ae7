"""Tri Peaks' second score, which rewards runs and peaks. Its figures are Aisleriot's."""

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.view import PileView

_PEAK_POINTS = (15, 15, 30)
"""In the order in which they are cleared."""
_DRAW_COST = 5


def peaks_cleared(seen: Seen) -> int:
    """The peaks are the first places of the table."""
    return sum(not peak for peak in PileView.from_seen(seen).columns[: len(_PEAK_POINTS)])


def run_score(seen: Seen) -> int:
    """The cards of a run earn 1, 2, 3 and so on. A draw never takes it below zero."""
    peaks, peak_points = list(seen.piles)[: len(_PEAK_POINTS)], iter(_PEAK_POINTS)
    score = run = 0
    for move in seen.moves:
        if isinstance(move, Card):
            run += 1
            score += run + (next(peak_points) if seen.dealt_to[move] in peaks else 0)
        else:
            score, run = max(0, score - _DRAW_COST), 0
    return score
