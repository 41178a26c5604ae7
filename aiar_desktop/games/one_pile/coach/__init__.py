"""The coach of the one-pile games."""

from itertools import product

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import Card, Move
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach import hints, rules_of_thumb
from aiar_desktop.games.one_pile.coach.furthest import furthest_line
from aiar_desktop.games.one_pile.coach.plain import plain_reason
from aiar_desktop.games.one_pile.coach.reasons import KINDS, Why
from aiar_desktop.games.one_pile.coach.words import named, remark
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Solution, Solver
from aiar_desktop.solver.coach import BAD_LUCK, Coach, Explanation, Furthest, Remark, RuleOfThumb


class PileCoach(Coach[PilePosition]):
    kinds = KINDS

    def plain_reason(
        self, position: PilePosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation | None:
        return plain_reason(position, checkpoint)

    def rule_of_thumb(
        self, position: PilePosition, fatal: Move, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> RuleOfThumb | None:
        if not (position.rules.is_one_chain and isinstance(fatal, Card)):
            return None
        cards = [card for card in rules_of_thumb.ranked(position) if card != fatal]
        for close, card in product((False, True), cards):
            rule = rules_of_thumb.preferring(position, card, fatal, close)
            if rule and solver.finds_win(position.play(card), checkpoint):
                return rule
        for card in cards:
            if solver.finds_win(position.play(card), checkpoint):
                kept = Phrase("The {card} would have kept the win.", card=named(card))
                return RuleOfThumb(Why.NO_ORDER, card, remark(BAD_LUCK, kept))
        return None

    def hint(
        self, position: PilePosition, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> Solution:
        if position.rules.is_one_chain:
            return hints.favoured_win(position, solver, checkpoint)
        return solver.solve(position, checkpoint)

    def why_good(
        self,
        position: PilePosition,
        solution: Solution,
        solver: Solver,
        checkpoint: Checkpoint = carry_on,
    ) -> tuple[Remark, ...]:
        return hints.why_good(position, solution, solver, checkpoint)

    def furthest(
        self, position: PilePosition, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> Furthest:
        return furthest_line(position, solver, checkpoint)
