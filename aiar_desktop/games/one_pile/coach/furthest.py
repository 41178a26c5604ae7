"""How far a lost position can still get."""

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import ACE, Move
from aiar_desktop.games.one_pile import ring
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.solver.chain.table import ChainTable
from aiar_desktop.solver.answers import Solver
from aiar_desktop.solver.coach import Furthest

_WIDTHS = (60, 1500)
"""How many tables are kept after each move: first for a quick try, then for a thorough one."""

_Layer = dict[tuple[int, int | None], tuple[int, int, tuple[Move, ...]]]
"""By table and the pile's rank: how promising they are, the places played, and the moves."""


def furthest_line(
    position: PilePosition, solver: Solver, checkpoint: Checkpoint = carry_on
) -> Furthest:
    """The line that clears the most cards, as far as a search of bounded size can tell."""
    solution = solver.solve(position, checkpoint)
    moves, proved = solution.moves, solution.wins or position.rules.scored
    for width in _WIDTHS:
        if proved:
            break
        line, tried_all = _beam_search(position, width, checkpoint)
        moves = max(moves, line, key=len)
        proved = tried_all or len(moves) == position.cards_left - 1  # since it cannot be won
    return Furthest(moves, position.replay(moves).table_cards, proved)


def _beam_search(
    position: PilePosition, width: int, checkpoint: Checkpoint
) -> tuple[tuple[Move, ...], bool]:
    """The longest line found, and whether the beam held every table."""
    cards, columns = position.table_cards, position.columns
    layout = ChainTable([[card.rank - ACE for card in column] for column in columns])
    height = [at for column in columns for at in range(len(column))]
    start = layout.table([*map(len, columns)]), position.top and position.top.rank - ACE
    layer: _Layer = {start: (0, 0, ())}
    tried_all = True
    while True:
        checkpoint()
        after: _Layer = {}
        for (table, top), (promise, played, line) in layer.items():
            for rank in range(ring.SIZE) if top is None else (s.rank for s in ring.STEPS[top]):
                plenty = (layout.cards_of[rank] & ~played).bit_count()
                for place in layout.places_of[rank]:
                    if table >> place & 1:
                        after[table + layout.change_at[place], rank] = (
                            promise + height[place] + plenty,
                            played | 1 << place,
                            (*line, cards[place]),
                        )
        if not after:
            return next(iter(layer.values()))[2], tried_all
        tried_all = tried_all and len(after) <= width
        layer = dict(sorted(after.items(), key=lambda item: -item[1][0])[:width])
