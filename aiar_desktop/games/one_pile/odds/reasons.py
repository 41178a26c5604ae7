"""Why the best move is best: the plainest fact in view that sets it apart from the next best."""

from collections.abc import Iterator, Mapping
from typing import cast

from aiar_desktop.engine.card_names import card_name
from aiar_desktop.engine.cards import DRAW, Card, Move, cards_of
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.games.one_pile.view import PileView
from aiar_desktop.odds.answers import Odds
from aiar_desktop.solver.coach import Remark

Runs = Mapping[Move, tuple[Card, ...]]


class _View:
    """What a player can count."""

    def __init__(self, seen: Seen) -> None:
        self.rules = cast("PileRules", seen.rules)
        view = PileView.from_seen(seen)
        self.columns, self.face_up, self.left = view.columns, view.table_cards, view.cards_left
        self.unseen = seen.unseen

    def leads(self, *cards: Card) -> int:
        """How many unseen cards one of these could be played on."""
        fits = self.rules.fits
        return sum(any(fits(card.rank, top.rank) for card in cards) for top in self.unseen)

    def is_stranded(self, card: Card) -> bool:
        """Whether nothing but the pile's present card can ever take it."""
        return not (self.leads(card) or self.followers(card))

    def followers(self, card: Card) -> tuple[Card, ...]:
        return tuple(other for other in self.face_up if self.rules.fits(other.rank, card.rank))

    def beneath(self, card: Card) -> tuple[Card, ...]:
        """The face-up cards of its column, the nearest last."""
        return next(tuple(filter(None, each[:-1])) for each in self.columns if card in each)

    def turned_by(self, run: tuple[Card, ...]) -> int:
        """How many face-down cards it uncovers."""
        stays = [bool(set(each) - set(run)) for each in self.columns]
        return sum(
            None in column and not any(stays[place] for place in above)
            for column, above in zip(self.columns, self.rules.covers, strict=False)
        )


def why_best(seen: Seen, odds: Odds, runs: Runs) -> Remark:
    view, best = _View(seen), odds.best
    rivals = [move for move in odds.moves if move != best]
    if not isinstance(best, Card):
        return _why_draw(view, cast("list[Card]", rivals))
    if len(runs[best]) == view.left:
        return Remark(
            Phrase("Play the {card}: it clears the table.", card=card_name(best)), (best,)
        )
    if not rivals:
        return Remark(
            Phrase("Play the {card}: it is the only move.", card=card_name(best)), (best,)
        )
    worse = [move for move in rivals if move not in odds.as_good]
    facts = _why_play(view, best, max(worse, key=odds.moves.__getitem__), runs) if worse else ()
    return next(iter(facts), Remark(_without_a_fact(best, rivals, odds), (best,)))


def _without_a_fact(best: Card, rivals: list[Move], odds: Odds) -> Phrase:
    name = card_name(best)
    if odds.as_good:
        return Phrase("Play the {card}.", card=name)
    if rivals == [DRAW]:
        return Phrase("Play the {card}: keeping it for later would gain nothing.", card=name)
    return Phrase("Play the {card}: no one thing decides, but on average it does best.", card=name)


def _why_draw(view: _View, fitting: list[Card]) -> Remark:
    if not fitting:
        return Remark(Phrase("Draw: no card fits."))
    card = max(fitting, key=view.leads)
    name, leads, unseen = card_name(card), view.leads(card), len(view.unseen)
    if leads > 1:
        text = Phrase(
            "Draw now and keep the {card} for a later run: {n} of the {unseen} unseen cards would "
            "lead to it.",
            card=name,
            n=leads,
            unseen=unseen,
        )
    elif view.followers(card):
        text = Phrase(
            "Draw now and keep the {card}: it can link up other cards on the table later.",
            card=name,
        )
        return Remark(text, (card, *view.followers(card)))
    else:
        text = Phrase("Draw now: the {card} is likely to be of more use later.", card=name)
    return Remark(text, (card,))


def _why_play(view: _View, best: Card, rival: Move, runs: Runs) -> Iterator[Remark]:
    """The plainest first."""
    name, run = card_name(best), runs[best]
    if view.is_stranded(best) and not any(map(view.is_stranded, cards_of(rival))):
        text = Phrase(
            "Play the {card} while you can: no other card is left to put it on.", card=name
        )
        yield Remark(text, (best,))
    if len(run) > max(1, len(runs[rival])):
        text = Phrase("Play the {card}: it starts a run of {n} cards.", card=name, n=len(run))
        yield Remark(text, run)
    if (turned := view.turned_by((best,))) > view.turned_by(cards_of(rival)):
        yield Remark(
            Phrase("Play the {card}: it turns up a face-down card.", card=name)
            if turned == 1
            else Phrase("Play the {card}: it turns up two face-down cards.", card=name),
            (best,),
        )
    if view.turned_by(run) > view.turned_by(runs[rival]):
        yield Remark(Phrase("Play the {card}: its run turns up more cards.", card=name), run)
    if isinstance(rival, Card):
        yield from _why_not_the_other(view, best, rival)
    if not view.leads(best):
        text = Phrase("Play the {card} now: no unseen card would lead to it.", card=name)
        yield Remark(text, (best,))


def _why_not_the_other(view: _View, best: Card, rival: Card) -> Iterator[Remark]:
    name, other, unseen = card_name(best), card_name(rival), len(view.unseen)
    if view.leads(rival) > max(1, view.leads(best)):
        text = Phrase(
            "Play the {card}. The {other} can wait: {n} of the {unseen} unseen cards would lead to "
            "it.",
            card=name,
            other=other,
            n=view.leads(rival),
            unseen=unseen,
        )
        yield Remark(text, (best, rival))
    ours, theirs = view.beneath(best), view.beneath(rival)
    if len(ours) > len(theirs):
        text = Phrase(
            "Play the {card}: more cards wait behind it than behind the {other}.",
            card=name,
            other=other,
        )
        yield Remark(text, (best, rival))
    if ours and view.leads(ours[-1]) > max(1, view.leads(*theirs[-1:])):
        text = Phrase(
            "Play the {card}: it frees the {other}, and {n} of the {unseen} unseen cards would "
            "lead to that.",
            card=name,
            other=card_name(ours[-1]),
            n=view.leads(ours[-1]),
            unseen=unseen,
        )
        yield Remark(text, (best, ours[-1]))
    if len(view.followers(rival)) > len(view.followers(best)):
        text = Phrase(
            "Play the {card} and keep the {other}, which more cards on the table can follow.",
            card=name,
            other=other,
        )
        yield Remark(text, (best, rival, *view.followers(rival)))
