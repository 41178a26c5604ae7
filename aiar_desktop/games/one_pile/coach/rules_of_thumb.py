"""Judgement where there is no short proof, for the games that are one chain.

Each rule gives a card points for something that a player can count by eye, and the card with the
most is preferred. The weights were fitted on shuffles: see docs/coach.md.
"""

from collections import defaultdict
from collections.abc import Callable
from math import log1p
from statistics import fmean
from typing import NamedTuple

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.reasons import Why
from aiar_desktop.games.one_pile.coach.words import Naming, named, remark
from aiar_desktop.games.one_pile.position import Column, PilePosition
from aiar_desktop.solver.coach import RuleOfThumb

CLEAR_LEAD = 2
"""In points. With a smaller lead the rules are hardly better than a guess."""

_Words = tuple[Phrase, Phrase]
"""The advice, and a fact that holds for the better card and not for the other."""


class _Rule(NamedTuple):
    why: Why
    points: Callable[[PilePosition, Card], float]
    words: Callable[[PilePosition, Card, Card], _Words | None]


def points(position: PilePosition, card: Card) -> float:
    return sum(rule.points(position, card) for rule in _rules(position))


def ranked(position: PilePosition) -> list[Card]:
    """The cards that can be played, the most favoured first."""
    return sorted(_playable(position), key=lambda card: -points(position, card))


def preferring(position: PilePosition, better: Card, other: Card) -> RuleOfThumb | None:
    """The rule that does most for `better`, if all together clearly prefer it to `other`."""
    leads = {
        rule: rule.points(position, better) - rule.points(position, other)
        for rule in _rules(position)
    }
    if sum(leads.values()) < CLEAR_LEAD:
        return None
    for rule in sorted(leads, key=lambda rule: -leads[rule]):
        if leads[rule] > 0 and (words := rule.words(position, better, other)):
            advice = Phrase("Rule of thumb: {advice}.", advice=words[0])
            return RuleOfThumb(rule.why, better, remark(advice, words[1]))
    return None


def _digging(position: PilePosition, card: Card) -> float:
    """A rank weighs by the square of its depth, so the deepest is most worth digging for."""
    depths = _depths(position.play(card)).values()
    return 4 * bool(_under(position, card)) - sum(sum(each) ** 2 / len(each) for each in depths)


def _digging_words(position: PilePosition, better: Card, other: Card) -> _Words | None:
    ours, theirs = _under(position, better), _under(position, other)
    names = {"card": named(better), "other": named(other)}
    depths = _depths(position)
    apart = sorted({card.rank for card in ours} ^ {card.rank for card in theirs})
    deepest = max(apart, key=lambda rank: fmean(depths[rank]), default=None)
    if deepest in {card.rank for card in ours} and deepest and min(depths[deepest]):
        return _digs_toward(position, better, deepest)
    if ours and not theirs:
        return Phrase("a card with nothing under it can wait"), Phrase(
            "The {card} uncovers another card, and the {other} does not.", **names
        )
    if len(ours) > len(theirs):
        return Phrase("dig into the taller column"), Phrase(
            "The {card} covers more cards than the {other}: {more} against {fewer}.",
            more=len(ours),
            fewer=len(theirs),
            **names,
        )
    if deepest in {card.rank for card in ours} and deepest:
        return Phrase("dig for the rank that lies deepest"), Phrase(
            "The {ranks} lie deeper than what the {other} covers, and the {card} digs toward one.",
            ranks=_ranks(position, deepest),
            **names,
        )
    return None


def _digs_toward(position: PilePosition, card: Card, rank: int) -> _Words:
    return Phrase("dig for a buried rank"), Phrase(
        "No {rank} is free, and the {card} digs toward one.",
        rank=Naming(rank_name(rank), _of_rank(position, rank)),
        card=named(card),
    )


def _evenness(position: PilePosition, card: Card) -> float:
    """A rank is best spent while it outnumbers the rank beyond it, which also leads to it."""
    beyond = _of_rank(position, _beyond(position, card))
    return 10 * len(_of_rank(position, card.rank)) - 6 * len(beyond)


def _evenness_words(position: PilePosition, better: Card, other: Card) -> _Words:
    more, fewer = (len(_of_rank(position, card.rank)) for card in (better, other))
    if more > fewer:
        return Phrase("keep the ranks even"), Phrase(
            "More {ranks} are left than {others}, {more} against {fewer}, so spend the {card}.",
            ranks=_ranks(position, better.rank),
            others=_ranks(position, other.rank),
            more=more,
            fewer=fewer,
            card=named(better),
        )
    ours, theirs = _beyond(position, better), _beyond(position, other)
    return Phrase("take the card that is harder to come back to"), Phrase(
        "Fewer {ranks} lead to the {card} than {others} to the {other}: {fewer} against {more}.",
        ranks=_ranks(position, ours),
        others=_ranks(position, theirs),
        card=named(better),
        other=named(other),
        fewer=len(_of_rank(position, ours)),
        more=len(_of_rank(position, theirs)),
    )


def _choices(position: PilePosition, card: Card) -> float:
    return 4 * log1p(_ways_on(position.play(card)))


def _choices_words(position: PilePosition, better: Card, other: Card) -> _Words:
    afters = position.play(better), position.play(other)
    advice = Phrase("keep your choices open")
    names = {"card": named(better), "other": named(other)}
    ours, theirs = map(_playable, afters)
    if len(ours) > len(theirs):
        text = Phrase(
            "More cards can follow the {card} than the {other}: {more} against {fewer}.",
            more=len(ours),
            fewer=len(theirs),
            **names,
        )
        return advice, Naming(text, ours)
    return advice, Phrase(
        "The {card} leaves more ways to play two more cards than the {other}: "
        "{more} against {fewer}.",
        more=_ways_on(afters[0]),
        fewer=_ways_on(afters[1]),
        **names,
    )


def _reach(position: PilePosition, card: Card) -> float:
    """An opening should bring every rank's nearest card nearer."""
    return -2.5 * sum(map(min, _depths(position.play(card)).values()))


def _reach_words(position: PilePosition, better: Card, other: Card) -> _Words | None:
    ours, theirs = (_depths(position.play(card)) for card in (better, other))
    now = _depths(position)
    nearer = [rank for rank in ours if min(ours[rank]) < min(theirs.get(rank, [0]))]
    under_other = {card.rank for card in _under(position, other)}
    for rank in nearer:
        if min(now[rank]) and rank not in under_other:
            return _digs_toward(position, better, rank)
    if other.rank in nearer and now[other.rank].count(0) == 1:
        return Phrase("keep every rank within reach"), Phrase(
            "The {other} is the only one of its rank that is free, so open with the {card}.",
            other=named(other),
            card=named(better),
        )
    return None


_UNDER_WAY = (
    _Rule(Why.DIG, _digging, _digging_words),
    _Rule(Why.EVEN, _evenness, _evenness_words),
    _Rule(Why.NARROW, _choices, _choices_words),
)
_AT_THE_OPENING = (
    _Rule(Why.OPENING, _reach, _reach_words),
    _Rule(Why.OPENING, _choices, _choices_words),
)


def _rules(position: PilePosition) -> tuple[_Rule, ...]:
    return _UNDER_WAY if position.top else _AT_THE_OPENING


def _playable(position: PilePosition) -> list[Card]:
    return [*filter(position.fits, position.free_cards)]


def _ways_on(position: PilePosition) -> int:
    """How many pairs of cards could be played next."""
    return sum(len(_playable(position.play(card))) for card in _playable(position))


def _under(position: PilePosition, card: Card) -> Column:
    return next(column[:-1] for column in position.columns if card in column)


def _depths(position: PilePosition) -> dict[int, list[int]]:
    """By rank, how many cards lie on each of its cards."""
    depths = defaultdict(list)
    for column in position.columns:
        for depth, card in enumerate(reversed(column)):
            depths[card.rank].append(depth)
    return depths


def _beyond(position: PilePosition, card: Card) -> int:
    """The card's neighbouring rank on the side away from the pile."""
    top = position.top and position.top.rank
    return next(rank for rank in position.rules.neighbours(card.rank) if rank != top)


def _of_rank(position: PilePosition, rank: int) -> list[Card]:
    return [card for card in position.table_cards if card.rank == rank]


def _ranks(position: PilePosition, rank: int) -> Phrase:
    return Naming(rank_name(rank, plural=True), _of_rank(position, rank))
