"""How far a lost position can still get."""

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import Move
from aiar_desktop.games.one_pile.coach.bits import CardBits, single_bits
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Solver
from aiar_desktop.solver.coach import Furthest

_WIDTHS = (60, 1500)
"""How many tables are kept after each move: first for a quick try, then for a thorough one."""
_TABLES_PER_CHECKPOINT = 500

_Layer = dict[tuple[int, int], tuple[int, int]]
"""By table and the pile's rank: how promising they are, and the card played last."""


def furthest_line(
    position: PilePosition, solver: Solver, checkpoint: Checkpoint = carry_on
) -> Furthest:
    """The line that clears the most cards, as far as a search of bounded size can tell."""
    solution = solver.solve(position, checkpoint)
    moves, proved = solution.moves, solution.wins or position.rules.scored
    for width in _WIDTHS:
        if proved:
            break
        line, tried_all = _widest_search(CardBits(position), width, checkpoint)
        moves = max(moves, line, key=len)
        proved = tried_all or len(moves) == position.cards_left - 1  # since it cannot be won
    return Furthest(moves, position.replay(moves).table_cards, proved)


def _widest_search(
    bits: CardBits, width: int, checkpoint: Checkpoint
) -> tuple[tuple[Move, ...], bool]:
    """A beam search's longest line, and whether the beam held every table."""
    height = dict.fromkeys(bits.over, 0)
    for card, over in bits.over.items():
        for each in single_bits(over):
            height[each] = height[card] + 1
    layers: list[_Layer] = []
    layer: _Layer = {(bits.table, bits.top): (0, 0)}
    tried_all = True
    while layer:
        layers.append(layer)
        after: _Layer = {}
        for number, ((table, top), (promise, _)) in enumerate(layer.items()):
            if not number % _TABLES_PER_CHECKPOINT:
                checkpoint()
            for card in bits.plays(table, top):
                rank = bits.card_at[card].rank
                plenty = (table & bits.of_rank[rank]).bit_count()
                after[table ^ card, rank] = promise + height[card] + plenty, card
        if len(after) > width:
            tried_all = False
            after = dict(sorted(after.items(), key=lambda item: -item[1][0])[:width])
        layer = after
    return _traced(bits, layers), tried_all


def _traced(bits: CardBits, layers: list[_Layer]) -> tuple[Move, ...]:
    line: list[Move] = []
    table, top = next(iter(layers[-1]))
    for layer, before in zip(layers[:0:-1], layers[-2::-1], strict=True):
        card = layer[table, top][1]
        line.append(bits.card_at[card])
        table |= card
        top = next(rank for rank in (*bits.neighbours[top], bits.top) if (table, rank) in before)
    return tuple(reversed(line))
