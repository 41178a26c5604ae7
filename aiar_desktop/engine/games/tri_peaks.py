"""Tri Peaks: three overlapping peaks and a stock. Each place is a column of one card.

       0           1           2
     3   4       5   6       7   8
   9  10  11  12  13  14  15  16  17
18  19  20  21  22  23  24  25  26  27
"""

from aiar_desktop.engine.one_pile.rules import WRAP, PileRules

_LEFT_COVERS = (3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27))
"""For each place above the bottom row, the left of the two that lie on it."""
_MIRRORED = (2, 1, 0, *range(8, 2, -1), *range(17, 8, -1), *range(27, 17, -1))

TRI_PEAKS = PileRules(
    "tri-peaks",
    "Tri Peaks",
    columns=28,
    column_height=1,
    variants=(WRAP,),
    solver="peaks",
    covers=(*((left, left + 1) for left in _LEFT_COVERS), *[()] * 10),
    hides_covered=True,
    stock_size=23,
    scored=True,
    usual_traps=(23, 25),
    wrapping_levels=("easy",),
    board_rows=(3, 6, 9, 10),
    symmetries=(tuple(range(28)), _MIRRORED),
)
