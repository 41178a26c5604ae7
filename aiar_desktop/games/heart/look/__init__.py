"""The table and the words of Heart to Heart."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import DRAW, Card, Move, Target, Transfer, cards_of
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.position import STOCK
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.heart.look import help as help_page
from aiar_desktop.games.heart.look.layout import lay_out
from aiar_desktop.games.heart.position import PAIRS, PILE, SPARES, HeartPosition
from aiar_desktop.games.heart.shape import SPOTS
from aiar_desktop.ui.look import Look, Part
from aiar_desktop.ui.table.layout import Layout
from aiar_desktop.ui.text import words
from aiar_desktop.ui.text.language import say, sentences, tr, trn


class HeartLook(Look):
    summary = Phrase("Take a heart of cards apart, a pair at a time.")
    minutes = (2, 5)
    introduction = Phrase(
        "Click a free card to pair it with another of its rank, or with a spare from the stock. "
        "Take care where the spares are too few. An empty heart wins."
    )
    finished_piles = (PAIRS,)
    dwell_ms = 300

    def lay_out(self, seen: Seen, area: QRectF) -> Layout:
        return lay_out(seen, area)

    def sent_to(self, seen: Seen, place: str) -> Card | None:
        free = [card for card in HeartPosition.from_seen(seen).free if SPARES[card.rank] == place]
        return free[0] if len(free) == 1 else None

    def related(self, seen: Seen, card: Card) -> Iterable[Target]:
        return [*HeartPosition.from_seen(seen).of_rank(card.rank), SPARES[card.rank]]

    def run(self, seen: Seen) -> int:
        """The pairs made since the last draw."""
        return (*reversed(seen.moves), DRAW).index(DRAW)

    def move_name(self, move: Move) -> str:
        if not isinstance(move, Transfer):
            return words.move_name(move)
        card = words.move_name(move.card)
        if isinstance(move.target, str):
            return tr("{card} with a spare", card=card)
        return tr("{card} with the {other}", card=card, other=words.move_name(move.target))

    def move_label(self, move: Move) -> str:
        ranks = [words.rank_label(card.rank) for card in cards_of(move)]
        return "·".join(ranks) or super().move_label(move)

    def advice(self, move: Move) -> str:
        if move is DRAW:
            return tr("Turn the stock.")
        card, *other = map(words.move_name, cards_of(move))
        if not other:
            return tr("Pair the {card} with a spare.", card=card)
        return tr("Pair the {card} with the {other}.", card=card, other=other[0])

    def blame(self, move: Move) -> str:
        ranks = say(rank_name(cards_of(move)[0].rank, plural=True))
        return tr(
            "The game could still be won here, but the {ranks} were paired wrongly.", ranks=ranks
        )

    def dead_end(self, cards_left: int) -> str:
        return tr("No pass can bring another pair, with {left}.", left=self.left(cards_left))

    def guidance(self, seen: Seen) -> str:
        return tr(
            "Click a free card to pair it. If it has several partners, click one of them too."
        )

    def how_to_play(self, rules: Rules) -> list[Part]:
        return help_page.how_to_play(rules)

    def strategy(self, rules: Rules) -> list[Part]:
        return help_page.strategy()

    def describe_table(self, seen: Seen) -> str:
        heart = HeartPosition.from_seen(seen)
        pairs = len(list(heart.coming_pairs()))
        on_offer = trn("{n} pair can be made.", "{n} pairs can be made.", pairs) if pairs else ""
        if seen.moves[-1:] == (DRAW,):  # a pass is many draws, so little is said of each
            return sentences(_pile(seen), on_offer, "" if seen.piles[STOCK] else _stock(seen))
        free = ", ".join(map(words.move_name, heart.free))
        listed = tr("Free: {cards}.", cards=free) if free else ""
        return sentences(super().describe_table(seen), listed, _pile(seen), on_offer)

    def describe_pile(self, seen: Seen, pile: str) -> str:
        card = seen.top(pile)
        if card is None:
            return _stock(seen)
        name, heart = words.move_name(card), HeartPosition.from_seen(seen)
        partners = [other for other in seen.face_up if other in seen.moves_from.get(card, {})]
        return sentences(
            tr("{card}, on the pile.", card=name) if pile == PILE else f"{name}.",
            *(tr("It pairs with the {card}.", card=words.move_name(p)) for p in partners),
            _spares(heart, card.rank),
            *(_where(heart, same) for same in heart.of_rank(card.rank) if same != card),
            _over(heart, card) if pile != PILE else "",
        )

    def describe_refusal(self, seen: Seen, move: Move) -> str:
        if move is DRAW:
            over = not seen.legal_moves and seen.cards_left
            return self.dead_end(seen.cards_left) if over else super().describe_refusal(seen, move)
        if isinstance(move, Transfer) and move.target != SPARES[move.card.rank]:
            return tr("Only two free cards of one rank make a pair.")
        card = cards_of(move)[0]
        if card in seen.free_cards:
            return tr("The {card} has no free partner.", card=words.move_name(card))
        return tr("The {card} is covered.", card=words.move_name(card))


def _spares(heart: HeartPosition, rank: int) -> str:
    return trn("{n} spare is left.", "{n} spares are left.", heart.spares_of_rank(rank))


def _pile(seen: Seen) -> str:
    top = seen.top(PILE)
    return (
        tr("{card}, on the pile.", card=words.move_name(top)) if top else tr("The pile is empty.")
    )


def _stock(seen: Seen) -> str:
    if size := len(seen.piles[STOCK]):
        return trn("Stock, {n} card.", "Stock, {n} cards.", size)
    if seen.piles[PILE]:
        return tr("The stock is empty. A draw turns the pile over.")
    return tr("There is no card to draw.")


def _where(heart: HeartPosition, card: Card) -> str:
    """A listener needs to know which cards of a rank lie under one another."""
    over = [
        words.move_name(each) for each in heart.of_rank(card.rank) if heart.is_under(card, each)
    ]
    name, row = words.move_name(card), SPOTS[heart.heart.index(card)].row + 1
    if over:
        return tr("{card}: row {row}, under {cards}.", card=name, row=row, cards=", ".join(over))
    return tr("{card}: row {row}.", card=name, row=row)


def _over(heart: HeartPosition, card: Card) -> str:
    under = [each for each in reversed(heart.heart) if each and heart.is_under(each, card)]
    return tr("Under it: {cards}.", cards=", ".join(map(words.move_name, under))) if under else ""


LOOK = HeartLook()
