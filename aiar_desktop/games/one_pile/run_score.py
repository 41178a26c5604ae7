"""Tri Peaks' second score, which rewards runs and peaks. Its figures are Aisleriot's."""

from itertools import groupby

from aiar_desktop.engine.cards import DRAW
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.view import PileView

_PEAK_POINTS = (15, 15, 30)
"""In the order in which they are cleared."""
_DRAW_COST = 5


def peaks_cleared(seen: Seen) -> int:
    """The peaks are the first places of the table."""
    return sum(not peak for peak in PileView.from_seen(seen).columns[: len(_PEAK_POINTS)])


def run_score(seen: Seen) -> int:
    """The cards of a run earn 1, 2, 3 and so on. It may fall below zero."""
    stretches = groupby(seen.moves, key=lambda move: move is DRAW)
    runs = [len(list(moves)) for drawn, moves in stretches if not drawn]
    for_runs = sum(length * (length + 1) // 2 for length in runs)
    for_peaks = sum(_PEAK_POINTS[: peaks_cleared(seen)])
    return for_runs + for_peaks - _DRAW_COST * seen.moves.count(DRAW)
