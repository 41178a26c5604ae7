"""Words that know which cards they speak of, so that a sentence lights just those."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce

from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.cards import RANK_LETTERS, TEN, Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.solver.coach import Remark

LONGEST_STEP = 140
"""In characters of English. Two sentences share a step only within this."""
_MOST_LISTED = 3


class Naming(Phrase):
    """A phrase that stands for these cards."""

    def __init__(self, phrase: Phrase, cards: Iterable[Card]) -> None:
        super().__init__(phrase.template, **phrase.values)
        self.cards = tuple(cards)


def remark(*sentences: Phrase) -> Remark:
    text = reduce(lambda one, other: Phrase("{one} {other}", one=one, other=other), sentences)
    return Remark(text, tuple(dict.fromkeys(_cards_in(text))))


def in_steps(sentences: Iterable[Phrase]) -> tuple[Remark, ...]:
    """One sentence to a step, or two short ones."""
    steps: list[list[Phrase]] = []
    for sentence in sentences:
        if steps and len(steps[-1]) == 1 and len(f"{steps[-1][0]} {sentence}") <= LONGEST_STEP:
            steps[-1].append(sentence)
        else:
            steps.append([sentence])
    return tuple(remark(*step) for step in steps)


def _cards_in(phrase: Phrase) -> Iterable[Card]:
    if isinstance(phrase, Naming):
        yield from phrase.cards
    for value in phrase.values.values():
        if isinstance(value, Phrase):
            yield from _cards_in(value)


def named(card: Card) -> Phrase:
    return Naming(card_name(card), [card])


def the(card: Card) -> Phrase:
    return Phrase("the {card}", card=named(card))


def just_played(top: Card) -> Phrase:
    return Phrase("the {rank} just played", rank=Naming(rank_name(top.rank), [top]))


def run_of(cards: Iterable[Card]) -> Phrase:
    """As on the cards' corners: "9-10-J"."""
    return Phrase("{ranks}", ranks="-".join(_index(card.rank) for card in cards))


def range_of(ranks: Iterable[int]) -> Phrase:
    """As in "9, 10, J". It speaks of ranks, and of no cards."""
    return Phrase("{ranks}", ranks=", ".join(_index(rank) for rank in ranks if rank))


def _index(rank: int) -> str:
    return str(rank) if rank == TEN else RANK_LETTERS[rank]


def any_of(names: Sequence[Phrase]) -> Phrase:
    """As in "Ace, Three or Five"."""
    if len(names) == 1:
        return names[0]
    return Phrase("{one} or {other}", one=_listed(names[:-1]), other=names[-1])


def all_of(names: Sequence[Phrase]) -> Phrase:
    if len(names) == 1:
        return names[0]
    return Phrase("{one} and {other}", one=_listed(names[:-1]), other=names[-1])


def _listed(names: Sequence[Phrase]) -> Phrase:
    return reduce(lambda one, other: Phrase("{one}, {other}", one=one, other=other), names)


def any_rank(ranks: Iterable[int], cards: Iterable[Card] = ()) -> Phrase:
    """As in "Ace or Three"."""
    return Naming(any_of([rank_name(rank) for rank in ranks if rank]), cards)


def plurals(ranks: Iterable[int], cards: Iterable[Card]) -> Phrase:
    """As in "Twos and Fours"."""
    return Naming(all_of([rank_name(rank, plural=True) for rank in ranks if rank]), cards)


def all_ranks(cards: Sequence[Card]) -> Phrase:
    return plurals(dict.fromkeys(card.rank for card in cards), cards)


def counted(cards: Sequence[Card]) -> Phrase:
    """As in "3 Twos and 1 Four"."""
    counts = Counter(card.rank for card in cards).items()
    names = [
        Phrase("{count} {ranks}", count=n, ranks=rank_name(r, plural=n > 1)) for r, n in counts
    ]
    return Naming(all_of(names), cards)


def the_ranks(cards: Sequence[Card]) -> Phrase:
    """As in "the Twos and Fours", or the one card's own name."""
    return Phrase("the {ranks}", ranks=all_ranks(cards)) if cards[1:] else the(cards[0])


def group(cards: Sequence[Card]) -> Phrase:
    """All the cards of some ranks in a row, which come in the order of rank."""
    if len(cards) == 2:
        return all_of([*map(the, cards)])
    if len({card.rank for card in cards}) <= _MOST_LISTED:
        return the_ranks(cards)
    low, high = rank_name(cards[0].rank), rank_name(cards[-1].rank)
    return Naming(Phrase("the cards from {low} up to {high}", low=low, high=high), cards)
