"""Why the best move is best: the plainest fact in view that is true of it and not of its rival."""

from collections.abc import Iterator, Mapping

from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.cards import Card, Move, cards_of
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.odds.in_view import Cards, InView
from aiar_desktop.odds.answers import Odds
from aiar_desktop.solver.coach import Remark


def why_best(seen: Seen, odds: Odds, taken: Mapping[Move, frozenset[Card]]) -> Remark:
    """Where no plain fact sets the move apart, it is only named."""
    view, best = InView(seen), odds.best
    text, run = Phrase("Draw."), Cards()
    if isinstance(best, Card):
        text = Phrase("Play the {card}.", card=card_name(best))
        run = next(each for each in view.runs(best, taken[best]) if len(each) == len(taken[best]))
    cards = run[:1]
    if why := _reason(seen, view, run, odds):
        text, cards = Phrase("{one} {other}", one=text, other=why.text), cards + why.cards
    return Remark(text, tuple(dict.fromkeys(cards)), run=run if run[1:] else ())


def _reason(seen: Seen, view: InView, run: Cards, odds: Odds) -> Remark | None:
    """`run` is the one advised, and is empty for a draw."""
    if len(run) == seen.cards_left:
        return Remark(Phrase("That clears the table."))
    if len(odds.moves) == 1:
        return Remark(Phrase("It is the only move.") if run else Phrase("No card fits."))
    worse = [move for move in odds.moves if move not in (odds.best, *odds.as_good)]
    return next(_facts(view, run, max(worse, key=odds.moves.__getitem__)), None) if worse else None


def _facts(view: InView, run: Cards, rival: Move) -> Iterator[Remark]:
    """The plainest first."""
    others = [*view.runs(rival, view.face_up)] if isinstance(rival, Card) else [Cards()]
    if len(run) > max(1, *map(len, others)):
        yield Remark(Phrase("It starts a run of {n} cards.", n=len(run)))
    yield from _strandings(view, run, rival)
    if (turned := view.turned_by(run[:1])) > view.turned_by(cards_of(rival)):
        one, two = Phrase("It turns up a card."), Phrase("It turns up two cards.")
        yield Remark(one if turned == 1 else two)
    if view.turned_by(run) > max(map(view.turned_by, others)):
        yield Remark(Phrase("Its run turns up more cards."))
    if not isinstance(rival, Card):
        yield from _against_a_draw(view, run[0])
        return
    if run:
        yield from _against_a_card(view, run, rival)
    yield from _for_keeping(view, rival, run, others)


def _strandings(view: InView, run: Cards, rival: Move) -> Iterator[Remark]:
    """The rival is followed for as long as just one card fits."""
    line, lost_anyway = cards_of(rival), {cards[0].rank for cards in view.stranded(run)}
    move = Phrase("The {card}", card=card_name(line[0])) if line else Phrase("A draw")
    while not (stranded := [c for c in view.stranded(line) if c[0].rank not in lost_anyway]):
        if len(forced := view.following(line)) != 1:
            return
        line, move = line + forced, Phrase("The run from the {card}", card=card_name(line[0]))
    card, *more = cards = stranded[0]
    buried = view.neighbours(card, view.behind(card))
    if cards == run[:1]:
        text = Phrase("{move} would strand it, with nothing to play it on.", move=move)
    elif more:
        text = Phrase(
            "{move} would leave too few cards to play the {ranks} on.",
            move=move,
            ranks=rank_name(card.rank, plural=True),
        )
    elif len(buried) == 1:
        cards += buried
        text = Phrase(
            "{move} would strand the {card}, which covers the last {rank}.",
            move=move,
            card=card_name(card),
            rank=rank_name(buried[0].rank),
        )
    else:
        text = Phrase(
            "{move} would strand the {card}, with nothing to play it on.",
            move=move,
            card=card_name(card),
        )
    yield Remark(text, line + cards)


def _against_a_draw(view: InView, best: Card) -> Iterator[Remark]:
    if not view.leads(best):
        yield Remark(Phrase("No unseen card would give you another chance."))
    for freed in view.behind(best)[-1:]:
        yield Remark(Phrase("It frees the {card}.", card=card_name(freed)), (freed,))
    if view.covered_by(best):
        yield Remark(Phrase("It helps to uncover a card."))
    if not view.neighbours(best, view.face_up):
        yield Remark(Phrase("No card in view needs it to stay."))


def _against_a_card(view: InView, run: Cards, rival: Card) -> Iterator[Remark]:
    best = run[0]
    ours, theirs = view.behind(best), view.behind(rival)
    if view.leads(rival) > max(1, view.leads(best)) and rival not in run:
        yield _can_wait(view, rival)
    if len(ours) + view.covered_by(best) > len(theirs) + view.covered_by(rival):
        text = Phrase("More cards wait behind it than behind the {card}.", card=card_name(rival))
        yield Remark(text, (rival,))
    if ours and view.leads(ours[-1]) > max([1, *map(view.leads, theirs[-1:])]):
        text = Phrase(
            "It frees the {card}, which fits on {n} unseen cards.",
            card=card_name(ours[-1]),
            n=view.leads(ours[-1]),
        )
        yield Remark(text, ours[-1:])


def _for_keeping(view: InView, rival: Card, run: Cards, others: list[Cards]) -> Iterator[Remark]:
    """For a card that it cannot take yet, and that the move advised could not take instead."""
    waiting = [
        card
        for card in view.neighbours(rival, view.face_up)
        if (rival, card) not in others
        and card not in view.behind(rival)
        and card not in run
        and not view.neighbours(card, run[:1])
    ]
    if waiting and rival not in run:
        card = min(waiting, key=lambda c: view.leads(c) + len(view.neighbours(c, view.face_up)))
        text = Phrase(
            "Keep the {other} to play the {card} on later.",
            other=card_name(rival),
            card=card_name(card),
        )
        yield Remark(text, (rival, card))
    if not run and view.leads(rival) > 1:
        yield _can_wait(view, rival)


def _can_wait(view: InView, card: Card) -> Remark:
    text = Phrase(
        "The {card} can wait: it fits on {n} unseen cards.",
        card=card_name(card),
        n=view.leads(card),
    )
    return Remark(text, (card,))
