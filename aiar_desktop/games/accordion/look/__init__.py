"""Accordion's table and words."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF

from aiar_desktop.engine.cards import Card, Move, Target, cards_of
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.accordion.look import help as help_page
from aiar_desktop.games.accordion.look.layout import lay_out
from aiar_desktop.games.accordion.position import AccordionPosition
from aiar_desktop.ui.look import Look, Part
from aiar_desktop.ui.table.layout import Layout
from aiar_desktop.ui.text.language import tr, trn


class AccordionLook(Look):
    summary = Phrase("Fold a snake of 52 cards into one pile.")
    minutes = (5, 15)
    introduction = Phrase(
        "In Accordion a pile moves onto the pile one or three places before it, if their top "
        "cards share a suit or a rank. Fold them all into one pile to win."
    )
    dwell_ms = 120

    def lay_out(self, seen: Seen, area: QRectF) -> Layout:
        return lay_out(seen, area)

    def related(self, seen: Seen, card: Card) -> Iterable[Target]:
        top = seen.top(seen.face_up[card]) or card  # a key may cover the card under the pointer
        return _snake(seen).within_reach(top)

    def carried(self, seen: Seen, card: Card) -> Iterable[Card]:
        return filter(None, seen.piles[seen.face_up[card]])

    def run(self, seen: Seen) -> int:
        """How often one pile has just moved in a row."""
        movers = [cards_of(move)[0] for move in reversed(seen.moves)]
        return next((run for run, card in enumerate(movers) if card != movers[0]), len(movers))

    def advice(self, move: Move) -> str:
        card, target = map(self.move_name, cards_of(move))
        return tr("Move the {card} onto the {target}.", card=card, target=target)

    def left(self, cards_left: int) -> str:
        return trn("{n} pile left", "{n} piles left", cards_left + 1)

    def guidance(self, seen: Seen) -> str:
        return tr(
            "Click a card that shares its suit or rank with the card one or three places before "
            "it. The arrows point the way."
        )

    def how_to_play(self, rules: Rules) -> list[Part]:
        return help_page.how_to_play(rules)

    def strategy(self, rules: Rules) -> list[Part]:
        return help_page.strategy()

    def describe_table(self, seen: Seen) -> str:
        moves = trn("{n} move is possible.", "{n} moves are possible.", len(seen.legal_moves))
        return f"{super().describe_table(seen)} {moves}"

    def describe_pile(self, seen: Seen, pile: str) -> str:
        place, tops = list(seen.piles).index(pile), _snake(seen).tops
        card, moves = self.move_name(tops[place]), seen.moves_from.get(tops[place], {})
        where = tr("{card}, pile {place} of {count}.", card=card, place=place + 1, count=len(tops))
        match [self.move_name(cards_of(move)[1]) for move in moves.values()]:
            case [one]:
                return f"{where} " + tr("It can cover the {card}.", card=one)
            case [one, other]:
                both = tr("It can cover the {one} or the {other}.", one=one, other=other)
                return f"{where} {both}"
        return where

    def describe_refusal(self, seen: Seen, move: Move) -> str:
        if isinstance(move, Card):
            card = self.move_name(move)
            if move == _snake(seen).tops[0]:
                return tr("The {card} is the first pile, which never moves.", card=card)
            return tr("The {card} matches no pile one or three places before it.", card=card)
        return super().describe_refusal(seen, move)


def _snake(seen: Seen) -> AccordionPosition:
    return AccordionPosition(seen.rules, tuple(filter(None, map(seen.top, seen.piles))))


LOOK = AccordionLook()
