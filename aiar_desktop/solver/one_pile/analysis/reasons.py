"""Why a position is lost, when there is a short way to say it. Each reason is a proof."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from aiar_desktop.engine.cards import RANKS, Card
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.solver.answers import Checkpoint, carry_on
from aiar_desktop.solver.lookahead import longest_run
from aiar_desktop.solver.one_pile.analysis.blocking import blocking_cards, counts_lose
from aiar_desktop.solver.one_pile.analysis.reach import only_played_at_a_loss, reach_of

_SHORT_RUN = 4


class Why(StrEnum):
    """The plainest comes first."""

    STRANDED = "stranded"
    """Nothing is left to play a rank on."""
    BURIED = "buried"
    """All that the first card could be played on lies beneath it."""
    OUTNUMBERED = "outnumbered"
    """There are more cards of one or two ranks than the `count` left to play them on."""
    SPLIT = "split"
    """No sequence of ranks leads from the pile to the cards."""
    RUNS_OUT = "runs-out"
    """At most `count` more moves can be made."""
    COUNTS = "counts"
    """It would be lost even if every card were free."""
    NEVER_FREE = "never-free"
    """No line plays the first card, so the second, if there is one, stays beneath it."""
    BLOCKED = "blocked"
    """The cards, which lie in `count` columns, lose even if all the others are free."""
    RIVALS = "rivals"
    """No line plays both of the two cards."""
    TOO_COSTLY = "too-costly"
    """Every line that plays the card has lost by the counts of the ranks."""
    NO_ORDER = "no-order"
    """Only the search shows it."""

    @property
    def short(self) -> bool:
        """Whether it is a proof that a player can check on the table."""
        return self not in (Why.TOO_COSTLY, Why.NO_ORDER)


@dataclass(frozen=True)
class Reason:
    why: Why
    cards: tuple[Card, ...] = ()
    """The cards to point at."""
    count: int = 0


def reason_lost(position: PilePosition, checkpoint: Checkpoint = carry_on) -> Reason:
    """The plainest reason. NO_ORDER is true only if the solver has found the position lost."""
    if reason := at_a_glance(position):
        return reason
    one_chain = position.rules.is_one_chain and position.top
    if one_chain and counts_lose(position):
        return Reason(Why.COUNTS)
    reach = reach_of(position, checkpoint)
    if reach.never_played:
        return Reason(Why.NEVER_FREE, reach.never_played)
    if one_chain and (columns := blocking_cards(position, checkpoint)):
        return Reason(Why.BLOCKED, tuple(card for each in columns for card in each), len(columns))
    if reach.rivals:
        return Reason(Why.RIVALS, reach.rivals)
    if one_chain and (card := only_played_at_a_loss(position, checkpoint)):
        return Reason(Why.TOO_COSTLY, (card,))
    return Reason(Why.NO_ORDER)


def at_a_glance(position: PilePosition) -> Reason | None:
    """The plainest of the reasons that take no search to find."""
    found = [*_too_few(position), *_buried(position), *_split(position)] if position.top else []
    run = longest_run(position, _SHORT_RUN + 1)
    if run <= _SHORT_RUN and run < position.cards_left:
        found.append(Reason(Why.RUNS_OUT, count=run))
    return min(found, key=lambda reason: list(Why).index(reason.why), default=None)


def _bases(position: PilePosition, ranks: tuple[int, ...]) -> tuple[Card, ...]:
    """The cards, anywhere, that one of these ranks could be played on."""
    neighbours = {other for rank in ranks for other in position.rules.neighbours(rank)}
    return tuple(card for card in position.cards if card.rank in neighbours)


def _too_few(position: PilePosition) -> Iterator[Reason]:
    """One rank, or two that compete for the rank between them."""
    pairs = [pair for pair in map(position.rules.neighbours, RANKS) if len(pair) > 1]
    for ranks in [*((rank,) for rank in RANKS), *pairs]:
        cards = tuple(card for card in position.table_cards if card.rank in ranks)
        bases = _bases(position, ranks)
        if len(cards) > len(bases):
            yield Reason(Why.OUTNUMBERED if bases else Why.STRANDED, cards, len(bases))


def _buried(position: PilePosition) -> Iterator[Reason]:
    for column in position.columns:
        for height, card in enumerate(column[1:], 1):
            bases = _bases(position, (card.rank,))
            if bases and set(bases) <= set(column[:height]):
                yield Reason(Why.BURIED, (card, *bases))


def _split(position: PilePosition) -> Iterator[Reason]:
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
