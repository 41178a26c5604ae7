"""What is good about the move that a hint gives."""

from itertools import takewhile

from aiar_desktop.engine.card_names import card_name
from aiar_desktop.engine.cards import DRAW
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.answers import Checkpoint, Solution, Solver, carry_on


def why_good(
    position: Position, solution: Solution, solver: Solver, checkpoint: Checkpoint = carry_on
) -> Phrase | None:
    """A short, true sentence on the solution's first move. It names no card that is face down."""
    if not solution.moves or solution.moves[0] is DRAW:
        return None
    if len(position.legal_moves) == 1:
        return Phrase("It is the only card that fits.")
    run = [*takewhile(lambda move: move is not DRAW, solution.moves)]
    if position.stock and len(run) > 2:
        return Phrase("It starts a run of {count} cards.", count=len(run))
    then = run[1] if len(run) > 1 else DRAW
    if then is not DRAW and then not in position.free_cards and not position.rules.hides_covered:
        return Phrase("It frees the {card}, which can follow it.", card=card_name(then))
    return None
