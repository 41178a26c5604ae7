"""A heart, a stock and a pile, and the moves among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Final, NamedTuple, Self, final

from aiar_desktop.engine.cards import DRAW, RANKS, Card, Move, Suit, Target, Transfer, cards_of
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import STOCK, IllegalMoveError, Pile, Position
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.heart.shape import MIRRORED, SPOTS, Places, free_places, places_over

PILE, PAIRS = "pile", "pairs"
PLACE_NAMES: Final = tuple(f"h{place}" for place in range(1, len(SPOTS) + 1))
SPARES: Final = {rank: f"spare{rank}" for rank in RANKS}
"""By rank, the place to which a card is taken to pair it with a spare that must be drawn first."""


class ComingPair(NamedTuple):
    draws: int
    """How many must come first."""
    pair: Transfer


@final
@dataclass(frozen=True, slots=True)
class HeartPosition(Position):
    heart: tuple[Card | None, ...]
    """Row by row from the top. None is a cleared place."""
    stock: tuple[Card, ...]
    """The next card comes first."""
    pile: tuple[Card, ...] = ()
    """The top card comes last."""

    @classmethod
    def from_seen(cls, seen: Seen) -> Self:
        """The stock is the rest of the deck, so all but its order is known."""
        heart = tuple(map(seen.top, PLACE_NAMES))
        return cls(seen.rules, heart, tuple(sorted(seen.unseen)), seen.face_up_in(PILE))

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*filter(None, self.heart), *self.spares)

    @property
    def cards_left(self) -> int:
        return len(self.heart) - self.heart.count(None)

    @property
    def filled(self) -> Places:
        return sum(1 << place for place, card in enumerate(self.heart) if card)

    @property
    def free(self) -> tuple[Card, ...]:
        """The cards of the heart that nothing covers."""
        return tuple(filter(None, map(self.heart.__getitem__, free_places(self.filled))))

    @property
    def free_cards(self) -> tuple[Card, ...]:
        return (*self.free, *self.pile[-1:])

    @property
    def spares(self) -> tuple[Card, ...]:
        """The cards that a pass brings, in the order in which it would."""
        return (*self.stock, *self.pile)

    def spares_of_rank(self, rank: int) -> int:
        return sum(card.rank == rank for card in self.spares)

    def of_rank(self, rank: int) -> list[Card]:
        """In the heart, the one nearest the tip first."""
        return [card for card in reversed(self.heart) if card and card.rank == rank]

    def is_short_of(self, rank: int) -> bool:
        """Whether the spares are too few, so that some cards must pair within the heart."""
        return len(self.of_rank(rank)) > self.spares_of_rank(rank)

    def is_under(self, card: Card, other: Card) -> bool:
        """Of two cards of the heart, directly or not."""
        return self.heart.index(other) in places_over(self.heart.index(card))

    def coming_pairs(self) -> Iterator[ComingPair]:
        """Every pair that is there or that drawing would bring, the soonest first.

        Spares of one rank are as good as each other, so only the first to come is named.
        """
        free = self.free
        for one, other in combinations(free, 2):
            if one.rank == other.rank:
                yield ComingPair(0, Transfer(one, other))
        in_turn = (
            *((0, top) for top in self.pile[-1:]),
            *enumerate(self.stock, 1),
            *enumerate(self.pile[:-1], len(self.stock) + 2),  # turning the pile over is a draw too
        )
        wanted = {card.rank for card in free}
        for draws, spare in in_turn:
            if spare.rank in wanted:
                wanted.remove(spare.rank)
                for card in free:
                    if card.rank == spare.rank:
                        yield ComingPair(draws, Transfer(card, spare))

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        coming = list(self.coming_pairs())
        pairs = tuple(pair for draws, pair in coming if not draws)
        return (*pairs, DRAW) if coming and self.spares else pairs

    def as_listed(self, move: Move) -> Move:
        """The card that comes first in the board's rows is named first, and the pile's last."""
        if not isinstance(move, Transfer) or not isinstance(other := move.target, Card):
            return move
        first = next((card for card in self.heart if card in move), None)
        return Transfer(other, move.card) if first == other else move

    def moves_from(self, card: Card) -> dict[Target, Move]:
        steps: dict[Target, Move] = {}
        for draws, pair in self.coming_pairs():
            if not draws and card in pair:
                steps[pair.target if card == pair.card else pair.card] = pair
            elif card == pair.card:
                steps[SPARES[card.rank]] = _with_a_spare(card)
        return steps

    def way_to(self, step: Move) -> tuple[Move, ...]:
        """A card taken to its rank's spares pairs with the first of them that drawing brings."""
        for draws, pair in self.coming_pairs():
            if pair.target in self.spares and step == _with_a_spare(pair.card):
                return (*[DRAW] * draws, pair)
        return (step,) if self.is_legal(step) else ()

    def first_step(self, moves: Sequence[Move]) -> Move:
        pair = next((move for move in moves if isinstance(move, Transfer)), None)
        return _with_a_spare(pair.card) if pair and moves[0] is DRAW else moves[0]

    def commits(self, move: Move) -> bool:
        return move is not DRAW

    def play(self, move: Move) -> "HeartPosition":
        if move is DRAW:
            if not any(self.coming_pairs()):
                raise IllegalMoveError("the game is over: no pass can bring another pair")
            if not self.spares:
                raise IllegalMoveError("there is no card to draw")
            return self.drawn(1)
        if len(set(pair := cards_of(move))) != 2:
            raise IllegalMoveError(f"a move is draw or two cards, such as 7H-7S, not {move}")
        free = self.free_cards
        for card in pair:
            if card not in free:
                raise IllegalMoveError(f"{card} is not free")
        if pair[0].rank != pair[1].rank:
            raise IllegalMoveError(f"{pair[0]} and {pair[1]} are not of one rank")
        heart = tuple(None if card in pair else card for card in self.heart)
        pile = self.pile[:-1] if free[-1] in pair and self.pile else self.pile
        return HeartPosition(self.rules, heart, self.stock, pile)

    def drawn(self, times: int) -> "HeartPosition":
        """After so many draws. On an empty stock a draw turns the pile over."""
        cycle = (*self.pile, *self.stock)
        turned = (len(self.pile) + times) % (len(cycle) + 1)
        return HeartPosition(self.rules, self.heart, cycle[turned:], cycle[:turned])

    def piles(self, earlier: Sequence["HeartPosition"] = ()) -> tuple[Pile, ...]:
        """Each place of the heart is a pile of one card."""
        paired = (
            card
            for before, after in pairwise((*earlier, self))
            if before.heart != after.heart
            for card in sorted(set(before.cards).difference(after.cards))
        )
        places = zip(PLACE_NAMES, self.heart, strict=True)
        return (
            *(Pile(name, (card,) if card else ()) for name, card in places),
            Pile(STOCK, self.stock[::-1], len(self.stock)),
            Pile(PILE, self.pile),
            Pile(PAIRS, tuple(paired)),
        )

    def disguised(self, dice: Dice) -> "HeartPosition":
        new = {
            Card(rank, suit): Card(new_rank, new_suit)
            for rank, new_rank in zip(RANKS, dice.shuffled(RANKS), strict=True)
            for suit, new_suit in zip(Suit, dice.shuffled(Suit), strict=True)
        }
        heart = [self.heart[place] for place in MIRRORED] if dice.below(2) else self.heart
        return HeartPosition(
            self.rules,
            tuple(card and new[card] for card in heart),
            tuple(new[card] for card in self.stock),
        )


def _with_a_spare(card: Card) -> Transfer:
    return Transfer(card, SPARES[card.rank])
