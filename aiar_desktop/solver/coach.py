"""What a family of games can say about its positions, beyond the solver's verdict."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.cards import Card, Move
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.answers import Solution, Solver

P = TypeVar("P", bound=Position)

NO_ORDER = "no-order"
"""The kind of a loss that has neither a short proof nor a rule of thumb against it."""

BAD_LUCK = Phrase("That was bad luck: the coach sees no simple warning sign.")
"""What is said of such a fatal move, in place of any blame."""


class Remark(NamedTuple):
    """One or two short sentences, and what the table shows while they are read."""

    text: Phrase
    cards: tuple[Card, ...] = ()
    """Exactly those that the text speaks of. The table lights them."""
    supposed: tuple[Move, ...] = ()
    """Moves that were never made. The text speaks of the table as it would be after them."""
    run: tuple[Move, ...] = ()
    """Moves that the text looks ahead to, for the table to number. It speaks of it as it is."""


class Explanation(NamedTuple):
    """Why a position is lost: a proof that a player can confirm on the table within a minute."""

    kind: str
    """A key of its coach's `kinds`. It is stored with the player's games."""
    steps: tuple[Remark, ...]
    """To be read one after another, each with its own cards lit."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(dict.fromkeys(card for step in self.steps for card in step.cards))


class RuleOfThumb(NamedTuple):
    """Why good judgement would have chosen another move. It is no proof."""

    kind: str
    """A key of its coach's `kinds`. With `NO_ORDER` no rule applies: it only shows the move."""
    better: Move
    """A winning move that the rule prefers."""
    remark: Remark
    """About the table before the move."""
    contrast: Remark | None = None
    """A further step about that table, where the losing move needs a picture of its own."""


class Furthest(NamedTuple):
    moves: tuple[Move, ...]
    stuck: tuple[Card, ...]
    """The cards left on the table at its end."""
    proved: bool
    """Whether it is certain that no line clears more cards."""


class Coach(Generic[P]):
    """This one has no reasons. A family overrides what it has."""

    kinds: Mapping[str, Phrase] = MappingProxyType({NO_ORDER: Phrase("Bad luck")})
    """Each kind of loss in two or three words, for a chart."""

    def label(self, kind: str) -> Phrase:
        """A kind that this coach does not know, as from a newer release, counts as bad luck."""
        return self.kinds.get(kind, Coach.kinds[NO_ORDER])

    def plain_reason(self, position: P, checkpoint: Checkpoint = carry_on) -> Explanation | None:
        """If there is any. It is quick enough to ask of every step of a game."""
        return None

    def rule_of_thumb(
        self, position: P, fatal: Move, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> RuleOfThumb | None:
        """One that clearly prefers a winning move to this losing one."""
        return None

    def kind_of_mistake(
        self, position: P, fatal: Move, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> str:
        """That of the proof that the move loses, or else of the rule of thumb against it."""
        found = self.plain_reason(position.play(fatal), checkpoint) or self.rule_of_thumb(
            position, fatal, solver, checkpoint
        )
        return found.kind if found else NO_ORDER

    def hint(self, position: P, solver: Solver, checkpoint: Checkpoint = carry_on) -> Solution:
        """A best solution. Where several moves win, it begins with the most instructive."""
        return solver.solve(position, checkpoint)

    def why_good(
        self, position: P, solution: Solution, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> tuple[Remark, ...]:
        """A true sentence or two on the solution's first move."""
        return ()

    def furthest(
        self, position: P, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> Furthest | None:
        """The line that clears the most cards from a lost position."""
        return None
