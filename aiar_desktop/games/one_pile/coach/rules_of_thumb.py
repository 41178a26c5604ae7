"""Judgement where there is no short proof, for the games that are one chain.

Each rule gives a card points for something that a player can count by eye, and the card with the
most is preferred. The weights were fitted on shuffles: see docs/coach.md.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from math import log1p
from typing import NamedTuple

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import ACE, RANKS, Card
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.reasons import Why
from aiar_desktop.games.one_pile.coach.words import Naming, named, remark, run_of
from aiar_desktop.games.one_pile.position import Column, PilePosition
from aiar_desktop.solver.coach import Remark, RuleOfThumb

CLEAR_LEAD = 2
"""In points. With a smaller lead the rules are hardly better than a guess."""
_LONE_LEAD = 4
"""What one rule needs to be quoted against the sum of them all."""
_SHORTEST_RUN = 4
"""Of those worth speaking of."""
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
    return sorted(position.playable, key=lambda card: -points(position, card))


def preferring(
    position: PilePosition, better: Card, other: Card, close: bool = False
) -> RuleOfThumb | None:
    """The rule that does most for `better`. Their sum must agree, unless the call is `close`."""
    leads = {
        rule: rule.points(position, better) - rule.points(position, other)
        for rule in _rules(position)
    }
    total = sum(leads.values())
    for rule in sorted(leads, key=lambda rule: -leads[rule]):
        clear = min(total, leads[rule]) > 0 and max(total, leads[rule]) >= CLEAR_LEAD
        if close:
            clear = leads[rule] >= _LONE_LEAD
        if clear and (words := rule.words(position, better, other)):
            advice = Phrase("Rule of thumb: {advice}.", advice=words[0])
            if close:
                advice = Phrase(
                    "A close call, decided by a rule of thumb: {advice}.", advice=words[0]
                )
            said = remark(advice, words[1])
            if rule.points is not _straightness:
                return RuleOfThumb(rule.why, better, said)
            said = said._replace(run=straight_run(position, better))
            return RuleOfThumb(rule.why, better, said, _shorter_run(position, other))
    return None


def _digging(position: PilePosition, card: Card) -> float:
    """A rank weighs by the square of its depth, so the deepest is most worth digging for."""
    depths = _depths(position.play(card)).values()
    return 5.5 * bool(_under(position, card)) - sum(sum(each) ** 2 / len(each) for each in depths)


def _digging_words(position: PilePosition, better: Card, other: Card) -> _Words | None:
    ours, theirs = _under(position, better), _under(position, other)
    names = {"card": named(better), "other": named(other)}
    depths = _depths(position)
    nearest = {rank: min(each) for rank, each in depths.items()}
    if deepest := _foremost(nearest, ours, theirs):
        rank, depth = Naming(rank_name(deepest), _of_rank(position, deepest)), nearest[deepest]
        claim = Phrase("No {rank} is free", rank=rank)
        if any(nearest[card.rank] for card in theirs):
            claim = Phrase("Every {rank} lies under {count} cards or more", rank=rank, count=depth)
        fact = Phrase("{claim}, and the {card} digs toward one.", claim=claim, card=named(better))
        return Phrase("dig for a buried rank"), fact
    if ours and not theirs:
        fact = Phrase("The {card} uncovers another card, and the {other} does not.", **names)
        return Phrase("a card with nothing under it can wait"), fact
    if len(ours) > len(theirs):
        fact = Phrase(
            "The {card} covers {more} cards, and the {other} only {fewer}.",
            more=len(ours),
            fewer=len(theirs),
            **names,
        )
        return Phrase("dig into the taller column"), fact
    covered = {rank: len(each) - each.count(0) for rank, each in depths.items()}
    if (scarcest := _foremost(covered, ours, theirs)) and covered[scarcest] > 1:
        fact = Phrase(
            "{count} {ranks} are still covered, and the {card} digs toward one.",
            count=covered[scarcest],
            ranks=_ranks(position, scarcest),
            card=named(better),
        )
        return Phrase("dig for a buried rank"), fact
    return None


def _foremost(measure: dict[int, int], ours: Column, theirs: Column) -> int | None:
    """A rank in our column that measures more than any in theirs."""
    bar = max((measure[card.rank] for card in theirs), default=0)
    ranks = (card.rank for card in ours if measure[card.rank] > bar)
    return max(ranks, key=measure.__getitem__, default=None)


def _evenness(position: PilePosition, card: Card) -> float:
    """A rank is best spent while it outnumbers the rank beyond it, which also leads to it."""
    beyond = _of_rank(position, _beyond(position, card))
    return 14 * len(_of_rank(position, card.rank)) - 6.5 * len(beyond)


def _evenness_words(position: PilePosition, better: Card, other: Card) -> _Words | None:
    more, fewer = (len(_of_rank(position, card.rank)) for card in (better, other))
    if more > fewer:
        fact = Phrase(
            "More {ranks} are left than {others}, {more} against {fewer}, so spend the {card}.",
            ranks=_ranks(position, better.rank),
            others=_ranks(position, other.rank),
            more=more,
            fewer=fewer,
            card=named(better),
        )
        return Phrase("keep the ranks in balance"), fact
    for card in (better, other):
        if any(under.rank == _beyond(position, card) for under in _under(position, card)):
            return None  # a card cannot lead to the one that covers it, so the counts would mislead
    ours, theirs = _beyond(position, better), _beyond(position, other)
    fact = Phrase(
        "{ranks} left to lead to the {card}: {fewer}. {others} left for the {other}: {more}.",
        ranks=_ranks(position, ours),
        others=_ranks(position, theirs),
        card=named(better),
        other=named(other),
        fewer=len(_of_rank(position, ours)),
        more=len(_of_rank(position, theirs)),
    )
    return Phrase("take the card that is harder to reach later"), fact


def _choices(position: PilePosition, card: Card) -> float:
    return 7 * log1p(len(_pairs_after(position, card)))


def _choices_words(position: PilePosition, better: Card, other: Card) -> _Words:
    names = {"card": named(better), "other": named(other)}
    ours, theirs = (position.play(card).playable for card in (better, other))
    if len(ours) > len(theirs):
        fact = Phrase(
            "More cards can follow the {card} than the {other}: {more} against {fewer}.",
            more=len(ours),
            fewer=len(theirs),
            **names,
        )
        lit = ours + theirs
    else:
        pairs = _pairs_after(position, better)
        lit = tuple(card for pair in pairs for card in pair)
        fact = Phrase(
            "More runs of two cards can follow the {card} than the {other}: "
            "{more} against {fewer}.",
            more=len(pairs),
            fewer=len(_pairs_after(position, other)),
            **names,
        )
    return Phrase("keep your choices open"), Naming(fact, lit)


def _pairs_after(position: PilePosition, card: Card) -> list[tuple[Card, Card]]:
    after = position.play(card)
    return [(one, two) for one in after.playable for two in after.play(one).playable]


def _disorder(position: PilePosition, card: Card) -> float:
    """Neighbours that lie one on the other come off together, so their column can wait."""
    return -2 * len(_stacked_neighbours(position, card))


def _disorder_words(position: PilePosition, better: Card, other: Card) -> _Words | None:
    if _stacked_neighbours(position, better) or not _under(position, better):
        return None
    lower, upper = _stacked_neighbours(position, other)[0]
    fact = Phrase(
        "The {upper} and the {lower} can come off together, so take the {card} first.",
        upper=named(upper),
        lower=named(lower),
        card=named(better),
    )
    return Phrase("a column that is in order can wait"), fact


def _stacked_neighbours(position: PilePosition, card: Card) -> list[tuple[Card, Card]]:
    pairs = pairwise(_under(position, card))
    return [(one, two) for one, two in pairs if position.rules.fits(one.rank, two.rank)]


def _straightness(position: PilePosition, card: Card) -> float:
    return 1.5 * len(straight_run(position, card))


def _straightness_words(position: PilePosition, better: Card, other: Card) -> _Words | None:
    ours, theirs = straight_run(position, better), straight_run(position, other)
    if len(ours) < max(_SHORTEST_RUN, len(theirs) + 2):
        return None
    rises = (ours[1].rank - better.rank) % len(RANKS) == 1
    fact = Phrase(
        "The {card} starts a run of {more} cards {way}, the {other} at best {fewer}.",
        card=named(better),
        other=named(other),
        more=len(ours) if len(ours) < len(RANKS) else Phrase("{count} or more", count=len(ours)),
        way=Phrase("going only up") if rises else Phrase("going only down"),
        fewer=len(theirs),
    )
    return Phrase("keep a long straight run open"), fact


def _shorter_run(position: PilePosition, card: Card) -> Remark:
    run = straight_run(position, card)
    if not run[1:]:
        return remark(Phrase("No card can follow the {card}.", card=named(card)))._replace(run=run)
    wanted = next(rank for rank in position.rules.neighbours(run[-1].rank) if rank != run[-2].rank)
    text = Phrase(
        "The {card} runs straight only for {run}. It stops at the {last}: no {rank} is free.",
        card=named(card),
        run=run_of(run),
        last=named(run[-1]),
        rank=Naming(rank_name(wanted), _of_rank(position, wanted)),
    )
    return remark(text)._replace(run=run)


def straight_run(position: PilePosition, card: Card) -> tuple[Card, ...]:
    """The longest from this card that goes only up or only down, at most once round the ring."""
    after = position.play(card).columns
    up = [(card.rank + step - ACE) % len(RANKS) + ACE for step in range(1, len(RANKS))]
    return card, *max(_along([*after], up), _along([*after], up[::-1]), key=len)


def _along(columns: list[Column], ranks: list[int]) -> tuple[Card, ...]:
    """As many cards as can be played of these ranks in turn."""
    longest: tuple[Card, ...] = ()
    for at, column in enumerate(columns):
        if len(longest) < len(ranks) and column and column[-1].rank == ranks[0]:
            columns[at] = column[:-1]
            longest = max(longest, (column[-1], *_along(columns, ranks[1:])), key=len)
            columns[at] = column
    return longest


_UNDER_WAY = (
    _Rule(Why.DIG, _digging, _digging_words),
    _Rule(Why.DIG, _disorder, _disorder_words),
    _Rule(Why.EVEN, _evenness, _evenness_words),
    _Rule(Why.NARROW, _choices, _choices_words),
    _Rule(Why.NARROW, _straightness, _straightness_words),
)
_AT_THE_OPENING = (
    _Rule(Why.OPENING, _digging, _digging_words),
    _Rule(Why.OPENING, _straightness, _straightness_words),
)


def _rules(position: PilePosition) -> tuple[_Rule, ...]:
    return _UNDER_WAY if position.top else _AT_THE_OPENING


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
