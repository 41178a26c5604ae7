"""The table and the words of Heart to Heart."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import DRAW, Card, Move, Target, Transfer, cards_of
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.position import STOCK
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.heart.look import help as help_page
from aiar_desktop.games.heart.look.table import lay_out
from aiar_desktop.games.heart.position import PAIRS, PILE, PLACE_NAMES, HeartPosition
from aiar_desktop.games.heart.shape import SPOTS, free_places
from aiar_desktop.ui.art.marks import Highlight
from aiar_desktop.ui.look import Look
from aiar_desktop.ui.table.layout import Layout
from aiar_desktop.ui.text import words
from aiar_desktop.ui.text.help_page import Part
from aiar_desktop.ui.text.language import say, sentences, tr, trn


class HeartLook(Look):
    summary = Phrase("Take a heart of cards apart, a pair at a time.")
    minutes = (2, 5)
    introduction = Phrase(
        "In Heart to Heart you take away two free cards of one rank. The top of the pile is free "
        "too, and the stock comes round as often as you like. An empty heart wins."
    )
    finished_piles = (PAIRS,)
    dwell_ms = 300

    def lay_out(self, seen: Seen, area: QRectF) -> Layout:
        return lay_out(seen, area)

    def free_piles(self, seen: Seen) -> list[str]:
        places = sorted(free_places(_in_view(seen).filled), key=lambda at: SPOTS[at].across)
        pile = [PILE] if seen.piles[PILE] else []
        return [STOCK, *pile, *(PLACE_NAMES[place] for place in places)] if places else []

    def related(self, seen: Seen, card: Card) -> Mapping[Target, Highlight]:
        in_play = filter(None, (*_in_view(seen).heart, seen.top(PILE)))
        return {other: Highlight.SAME for other in in_play if other.rank == card.rank}

    def run(self, seen: Seen) -> int:
        """The pairs made since the last draw."""
        return (*reversed(seen.moves), DRAW).index(DRAW)

    def move_name(self, move: Move) -> str:
        if not isinstance(move, Transfer):
            return words.move_name(move)
        card, other = map(words.move_name, cards_of(move))
        return tr("{card} with the {other}", card=card, other=other)

    def move_label(self, move: Move) -> str:
        ranks = [words.rank_label(card.rank) for card in cards_of(move)]
        return "·".join(ranks) or super().move_label(move)

    def advice(self, move: Move) -> str:
        if move is DRAW:
            return tr("Turn the stock.")
        card, other = map(words.move_name, cards_of(move))
        return tr("Pair the {card} with the {other}.", card=card, other=other)

    def blame(self, move: Move) -> str:
        ranks = say(rank_name(cards_of(move)[0].rank, plural=True))
        return tr(
            "The game could still be won here, but the {ranks} were paired wrongly.", ranks=ranks
        )

    def dead_end(self, cards_left: int) -> str:
        return tr("No pass can bring another pair, with {left}.", left=self.left(cards_left))

    def guidance(self, seen: Seen) -> str:
        if seen.moves_from:
            return tr("Two free cards have one rank. Click either to take the pair away.")
        return tr("No two free cards have one rank. Click the stock until a partner turns up.")

    def how_to_play(self, rules: Rules) -> list[Part]:
        return help_page.how_to_play(rules)

    def strategy(self, rules: Rules) -> list[Part]:
        return help_page.strategy()

    def describe_table(self, seen: Seen) -> str:
        pairs = sum(move is not DRAW for move in seen.legal_moves)
        on_offer = trn("{n} pair can be made.", "{n} pairs can be made.", pairs) if pairs else ""
        if seen.moves[-1:] == (DRAW,):  # a pass is many draws, so little is said of each
            return sentences(_pile(seen), on_offer, "" if seen.piles[STOCK] else _stock(seen))
        free = ", ".join(map(words.move_name, _in_view(seen).free))
        listed = tr("Free: {cards}.", cards=free) if free else ""
        return sentences(super().describe_table(seen), listed, _pile(seen), on_offer)

    def describe_pile(self, seen: Seen, pile: str) -> str:
        card = seen.top(pile)
        if card is None:
            return _stock(seen)
        name, heart = words.move_name(card), _in_view(seen)
        partners = [other for other in seen.face_up if other in seen.moves_from.get(card, {})]
        return sentences(
            tr("{card}, on the pile.", card=name) if pile == PILE else f"{name}.",
            *(tr("It pairs with the {card}.", card=words.move_name(p)) for p in partners),
            *(_where(heart, same) for same in heart.of_rank(card.rank) if same != card),
            _over(heart, card) if pile != PILE else "",
        )

    def describe_refusal(self, seen: Seen, move: Move) -> str:
        if move is DRAW:
            over = not seen.legal_moves and seen.cards_left
            return self.dead_end(seen.cards_left) if over else super().describe_refusal(seen, move)
        if isinstance(move, Transfer):
            return tr("Only two free cards of one rank make a pair.")
        if move in (*_in_view(seen).free, seen.top(PILE)):
            return tr("The {card} has no free partner.", card=words.move_name(move))
        return tr("The {card} is covered.", card=words.move_name(move))


def _in_view(seen: Seen) -> HeartPosition:
    """The heart alone."""
    return HeartPosition(seen.rules, tuple(map(seen.top, PLACE_NAMES)), ())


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
    under = [each for each in reversed(heart.cards) if heart.is_under(each, card)]
    return tr("Under it: {cards}.", cards=", ".join(map(words.move_name, under))) if under else ""


LOOK = HeartLook()
