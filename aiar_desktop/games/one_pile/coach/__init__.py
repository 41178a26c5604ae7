"""The coach of the one-pile games."""

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.games.one_pile.coach.by_search import found_by_search
from aiar_desktop.games.one_pile.coach.hints import why_good
from aiar_desktop.games.one_pile.coach.lines import furthest_line
from aiar_desktop.games.one_pile.coach.plain import plain_reason
from aiar_desktop.games.one_pile.coach.reasons import KINDS, Why
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Solution, Solver
from aiar_desktop.solver.coach import Coach, Explanation, Furthest, Remark


class PileCoach(Coach[PilePosition]):
    kinds = KINDS

    def plain_reason(
        self, position: PilePosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation | None:
        reason = plain_reason(position, checkpoint)
        return Explanation(reason.why, reason.steps, checkable=True, short=True) if reason else None

    def why_lost(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> Explanation:
        if plain := self.plain_reason(position, checkpoint):
            return plain
        reason = found_by_search(position, checkpoint)
        return Explanation(reason.why, reason.steps, short=reason.why is not Why.NO_ORDER)

    def why_good(
        self,
        position: PilePosition,
        solution: Solution,
        solver: Solver,
        checkpoint: Checkpoint = carry_on,
    ) -> tuple[Remark, ...]:
        return why_good(position, solution, solver, checkpoint)

    def furthest(
        self, position: PilePosition, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> Furthest:
        return furthest_line(position, solver, checkpoint)
