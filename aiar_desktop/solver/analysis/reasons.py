"""Why a position is lost, when there is a short way to say it. Each reason is a proof."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from aiar_desktop.engine.cards import RANKS, Card
from aiar_desktop.engine.position import Position
from aiar_desktop.solver.analysis.lookahead import longest_run
from aiar_desktop.solver.answers import Checkpoint, carry_on

_SHORT_RUN = 4


class Why(StrEnum):
    STRANDED = "stranded"
    """Nothing is left to play `rank` on."""
    BURIED = "buried"
    """All that a card of `rank` could be played on lies beneath it."""
    OUTNUMBERED = "outnumbered"
    """There are more cards of `rank` than the `count` left to play them on."""
    SPLIT = "split"
    """No sequence of ranks leads from the pile to `cards`."""
    RUNS_OUT = "runs-out"
    """At most `count` more moves can be made."""
    NO_ORDER = "no-order"
    """Only the search shows it."""


@dataclass(frozen=True)
class Reason:
    why: Why
    cards: tuple[Card, ...] = ()
    """The cards to point at."""
    rank: int = 0
    count: int = 0

    @property
    def short(self) -> bool:
        """Whether it is a proof that a player can check on the table."""
        return self.why is not Why.NO_ORDER


def reason_lost(position: Position, checkpoint: Checkpoint = carry_on) -> Reason:
    """The plainest reason. NO_ORDER is true only if the solver has found the position lost."""
    found = [*_rank_reasons(position), *_split(position)] if position.top else []
    run = longest_run(position, _SHORT_RUN + 1)
    if run <= _SHORT_RUN and run < position.cards_left:
        found.append(Reason(Why.RUNS_OUT, count=run))
    return min(found, key=lambda reason: list(Why).index(reason.why), default=Reason(Why.NO_ORDER))


def _rank_reasons(position: Position) -> Iterator[Reason]:
    for rank in RANKS:
        cards = tuple(card for card in position.table_cards if card.rank == rank)
        bases = tuple(card for card in position.cards if position.rules.fits(rank, card.rank))
        if len(cards) > len(bases):
            yield Reason(Why.OUTNUMBERED if bases else Why.STRANDED, cards, rank, len(bases))
        for column in position.columns:
            for height, card in enumerate(column):
                if card.rank == rank and bases and set(bases) <= set(column[:height]):
                    yield Reason(Why.BURIED, (card, *bases), rank)


def _split(position: Position) -> Iterator[Reason]:
    table = position.table_cards
    left = {card.rank for card in table}
    frontier = [card.rank for card in position.cards[len(table) :]]
    while frontier:
        joined = left.intersection(position.rules.neighbours(frontier.pop()))
        left -= joined
        frontier += joined
    cut_off = tuple(card for card in table if card.rank in left)
    if 0 < len(cut_off) < len(table):
        yield Reason(Why.SPLIT, cut_off)
