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
"""The kind of a loss that only the solver's search shows."""


class Remark(NamedTuple):
    text: Phrase
    cards: tuple[Card, ...] = ()
    """Exactly those that the text speaks of. The table lights them."""


class Explanation(NamedTuple):
    """Why a position is lost. It is a proof."""

    kind: str
    """A key of its coach's `kinds`. It is stored with the player's games."""
    steps: tuple[Remark, ...]
    """To be read one after another, each with its own cards lit."""
    checkable: bool = False
    """Whether a player can confirm it on the table within a minute."""
    short: bool = False
    """Whether it is one claim about cards on the table, however long that takes to confirm."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(dict.fromkeys(card for step in self.steps for card in step.cards))


class Furthest(NamedTuple):
    moves: tuple[Move, ...]
    stuck: tuple[Card, ...]
    """The cards left on the table at its end."""
    proved: bool
    """Whether it is certain that no line clears more cards."""


class Coach(Generic[P]):
    """This one has no reasons. A family overrides what it has."""

    kinds: Mapping[str, Phrase] = MappingProxyType({NO_ORDER: Phrase("No short reason")})
    """Each kind of loss in two or three words, for a chart."""

    def plain_reason(self, position: P, checkpoint: Checkpoint = carry_on) -> Explanation | None:
        """A checkable one, if there is any. It is quick enough to ask of every step of a game."""
        return None

    def why_lost(self, position: P, checkpoint: Checkpoint = carry_on) -> Explanation:
        """The plainest reason. The solver must have proved the position lost."""
        only_search = Remark(Phrase("No order of the remaining cards clears the table."))
        return self.plain_reason(position, checkpoint) or Explanation(NO_ORDER, (only_search,))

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
