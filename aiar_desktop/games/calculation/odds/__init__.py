"""Calculation's odds: counted at the end of the stock, and estimated before that."""

from math import inf

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import Move, Transfer
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, NEXT_CARD, WASTES
from aiar_desktop.games.calculation.odds.advice import Planner, RatedMove, by_tips
from aiar_desktop.games.calculation.odds.endings import exact_chances
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.reasons import why_best
from aiar_desktop.odds.answers import Estimator, Odds, Prospect
from aiar_desktop.solver.coach import Remark

_EXACT_UNSEEN = 4
_TRIED_UNSEEN, _TRIED_TABLES = 6, 10_000
"""With up to so many unseen it counts too, if so many tables are enough: about 0.1 s."""


class CalculationEstimator(Estimator):
    """It gives the chance to clear after every move, and no scores."""

    def __init__(self, rules: Rules) -> None:
        pass

    def odds(self, seen: Seen, checkpoint: Checkpoint = carry_on) -> Odds:
        table, planner = _as_seen(seen), Planner(checkpoint)
        advice, counted = _advise(table, planner, checkpoint)
        chances = counted or _estimated(table, planner, advice)
        prospects: dict[Move, Prospect] = {move: Prospect(clear=chances[move]) for move in chances}
        as_good = tuple(move for move in _alike(table, advice.move) if move != advice.move)
        return Odds(advice.move, prospects, as_good)

    def why_best(self, seen: Seen, odds: Odds) -> Remark:
        table = _as_seen(seen)
        best = next(move for move in table.legal_moves if move == odds.best)
        rivals = [move for move in table.legal_moves if move not in _alike(table, best)]
        chances = {move: odds.moves[move].clear or 0 for move in rivals if move in odds.moves}
        return why_best(table, best, odds.moves[best].clear or 0, chances)


def best_move(seen: Seen) -> RatedMove:
    """The move that the odds advise, found much faster, since no other move is weighed."""
    return _advise(_as_seen(seen), Planner(carry_on), carry_on)[0]


def _as_seen(seen: Seen) -> CalculationPosition:
    """The position, with the unseen cards in a fixed order that nothing may rely on."""
    return CalculationPosition(
        seen.rules,
        tuple(seen.face_up_in(name)[-1] for name in FOUNDATIONS),
        (*seen.face_up_in(NEXT_CARD), *sorted(seen.unseen)),
        tuple(seen.face_up_in(name) for name in WASTES),
    )


def _advise(
    table: CalculationPosition, planner: Planner, checkpoint: Checkpoint
) -> tuple[RatedMove, dict[Transfer, float] | None]:
    """The best move, and the exact chance after every move if that can be counted."""
    planned, unseen = planner.advise(table), len(table.stock[1:])
    if not planned.clear:
        return planned, dict.fromkeys(table.legal_moves, 0.0)
    budget = inf if unseen <= _EXACT_UNSEEN else _TRIED_TABLES
    if unseen > _TRIED_UNSEEN or not (chances := exact_chances(table, budget, checkpoint)):
        return planned, None

    def merit(move: Transfer) -> tuple[float, bool, bool]:
        """Among equals it follows the plan, but keeps no card off a foundation for nothing."""
        builds = move.card == planned.move.card and move.target in FOUNDATIONS
        return chances[move], builds, move == planned.move

    best = max(by_tips(table), key=merit)
    return RatedMove(best, chances[best]), chances


def _estimated(
    table: CalculationPosition, planner: Planner, best: RatedMove
) -> dict[Transfer, float]:
    """Each move is planned afresh. One that then seems better than the best counts as its equal."""
    chances = dict.fromkeys(_alike(table, best.move), best.clear)
    for move in table.legal_moves:
        if move not in chances:
            clear = min(best.clear, planner.chance_after(table, move))
            chances |= dict.fromkeys(_alike(table, move), clear)
    return {move: chances[move] for move in table.legal_moves}


def _alike(table: CalculationPosition, move: Transfer) -> list[Transfer]:
    """One empty waste pile is like another."""
    empty = [name for name, waste in zip(WASTES, table.wastes, strict=True) if not waste]
    return [Transfer(move.card, name) for name in empty] if move.target in empty else [move]
