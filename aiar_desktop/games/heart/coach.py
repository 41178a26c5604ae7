"""The coach of Heart to Heart."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from types import MappingProxyType
from typing import Final

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.cards import DRAW, Card, Move, cards_of
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.heart.position import HeartPosition
from aiar_desktop.games.heart.solver import HeartSolver
from aiar_desktop.solver.answers import Solution, Solver
from aiar_desktop.solver.coach import Coach, Explanation, Furthest, Remark

NO_PARTNER, STACKED, DEADLOCK = "no-partner", "stacked", "deadlock"
KINDS: Final = MappingProxyType(
    {
        NO_PARTNER: Phrase("No partner"),
        STACKED: Phrase("Partners stacked"),
        DEADLOCK: Phrase("Ranks block each other"),
        **Coach.kinds,
    }
)
_MOST_IN_A_DEADLOCK: Final = 3
"""More cards are too many to follow, unless they are all that is free."""


def at_a_glance(position: HeartPosition) -> Explanation | None:
    """Every dead end has one."""
    cards = [card for card in reversed(position.heart) if card]
    spares = {card.rank for card in position.spares}
    unmatched = [card for card in cards if card.rank not in spares]
    ranks = dict.fromkeys(card.rank for card in cards)
    stuck = position.free if position.is_dead_end else ()
    return (
        next(filter(None, (within_one_rank(position, rank) for rank in ranks)), None)
        or _deadlock(position, unmatched, _MOST_IN_A_DEADLOCK)
        or _deadlock(position, stuck, len(stuck))
    )


def within_one_rank(heart: HeartPosition, rank: int) -> Explanation | None:
    cards, name = heart.of_rank(rank), rank_name(rank, plural=True)
    spares = any(card.rank == rank for card in heart.spares)
    if len(cards) % 2 and not spares:
        text = Phrase(
            "The heart holds an odd number of {ranks}, and none is left to draw.", ranks=name
        )
        return _claim(NO_PARTNER, text, cards)
    if len(cards) == 2 and not spares and not _partners(heart, cards[0]):
        text = Phrase(
            "The last two {ranks} must pair with each other, but the {card} lies under the "
            "{other}.",
            ranks=name,
            card=card_name(cards[1]),
            other=card_name(cards[0]),
        )
        return _claim(STACKED, text, cards)
    for three in combinations(cards, 3):
        if all(heart.is_under(lower, upper) for upper, lower in pairwise(three)):
            text = Phrase(
                "Three {ranks} lie one under another, so they cannot pair with each other. "
                "The fourth can take only one.",
                ranks=name,
            )
            return _claim(STACKED, text, three)
    if not spares and (lone := [card for card in cards if not _partners(heart, card)]):
        text = Phrase(
            "The other {ranks} all lie under or over the {card}, so it is never free together "
            "with one.",
            ranks=name,
            card=card_name(lone[0]),
        )
        return _claim(STACKED, text, cards)
    return None


def _partners(heart: HeartPosition, card: Card) -> list[Card]:
    """Those of its rank in the heart that could ever be free together with it."""
    others = (other for other in heart.of_rank(card.rank) if other != card)
    return [o for o in others if not heart.is_under(card, o) and not heart.is_under(o, card)]


def _claim(kind: str, text: Phrase, cards: Iterable[Card]) -> Explanation:
    return Explanation(kind, (Remark(text, tuple(cards)),))


def _deadlock(heart: HeartPosition, cards: Sequence[Card], most: int) -> Explanation | None:
    """The fewest of these cards, none with a spare, whose partners all lie under one of them."""
    partners = {card: _partners(heart, card) for card in cards}
    for size in range(2, most + 1):
        for group in combinations(cards, size):
            needed = (partner for card in group for partner in partners[card])
            if all(any(heart.is_under(partner, card) for card in group) for partner in needed):
                end = Remark(Phrase("So each of these cards waits for another to go first."), group)
                steps = (*(_waits(heart, card, group) for card in group), end)
                return Explanation(DEADLOCK, steps)
    return None


def _waits(heart: HeartPosition, card: Card, group: Sequence[Card]) -> Remark:
    partners = _partners(heart, card)
    over = [other for other in group if any(heart.is_under(each, other) for each in partners)]
    ranks = rank_name(card.rank, plural=True)
    if len(heart.of_rank(card.rank)) == 2:
        text = Phrase(
            "The last two {ranks} must pair with each other, so the {card} needs the {partner}, "
            "which lies under the {other}.",
            ranks=ranks,
            card=card_name(card),
            partner=card_name(partners[0]),
            other=card_name(over[0]),
        )
        return Remark(text, (card, partners[0], over[0]))
    blockers = card_name(over[0])
    for other in over[1:]:
        blockers = Phrase("{cards} or the {card}", cards=blockers, card=card_name(other))
    text = Phrase(
        "All four {ranks} are in the heart. Each that could pair with the {card} lies under the "
        "{other}.",
        ranks=ranks,
        card=card_name(card),
        other=blockers,
    )
    return Remark(text, (card, *partners, *over))


class HeartCoach(Coach[HeartPosition]):
    kinds = KINDS

    def plain_reason(
        self, position: HeartPosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation | None:
        return at_a_glance(position)

    def why_good(
        self,
        position: HeartPosition,
        solution: Solution,
        solver: Solver,
        checkpoint: Checkpoint = carry_on,
    ) -> tuple[Remark, ...]:
        pair = next((move for move in solution.moves if move is not DRAW), None)
        if pair is None:
            return ()
        return tuple(_on_pairing(position.drawn(solution.moves.index(pair)), pair))

    def furthest(
        self, position: HeartPosition, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> Furthest:
        moves = HeartSolver(position).best_line(position)
        return Furthest(moves, tuple(filter(None, position.replay(moves).heart)), proved=True)


def _on_pairing(position: HeartPosition, pair: Move) -> Iterator[Remark]:
    rank = cards_of(pair)[0].rank
    rest, ranks = tuple(position.play(pair).of_rank(rank)), rank_name(rank, plural=True)
    if not rest:
        yield Remark(Phrase("It is safe: that leaves no {ranks} in the heart.", ranks=ranks))
    elif len(rest) == 1:
        text = Phrase("It is safe: the {card} still has a spare.", card=card_name(*rest))
        yield Remark(text, rest)
    else:
        text = Phrase("The last two {ranks} can then be freed together.", ranks=ranks)
        yield Remark(text, rest)
