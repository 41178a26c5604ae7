"""The coach of the one-pile games."""

from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Checkpoint, Solution, Solver, carry_on
from aiar_desktop.solver.coach import Coach, Explanation, Furthest, Remark
from aiar_desktop.solver.one_pile.analysis.explain import KINDS, explain
from aiar_desktop.solver.one_pile.analysis.hints import why_good
from aiar_desktop.solver.one_pile.analysis.lines import furthest_line
from aiar_desktop.solver.one_pile.analysis.reasons import Reason, at_a_glance, reason_lost


class PileCoach(Coach[PilePosition]):
    kinds = KINDS

    def plain_reason(
        self, position: PilePosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation | None:
        reason = at_a_glance(position)
        return _explained(reason, position, checkable=True) if reason else None

    def why_lost(self, position: PilePosition, checkpoint: Checkpoint = carry_on) -> Explanation:
        return self.plain_reason(position) or _explained(
            reason_lost(position, checkpoint), position, checkable=False
        )

    def why_good(
        self,
        position: PilePosition,
        solution: Solution,
        solver: Solver,
        checkpoint: Checkpoint = carry_on,
    ) -> tuple[Remark, ...]:
        return tuple(map(Remark, why_good(position, solution, solver, checkpoint)))

    def furthest(
        self, position: PilePosition, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> Furthest:
        return furthest_line(position, solver, checkpoint)


def _explained(reason: Reason, position: PilePosition, checkable: bool) -> Explanation:
    step = Remark(explain(reason, position.rules), reason.cards)
    return Explanation(reason.why, (step,), checkable, reason.why.short)
