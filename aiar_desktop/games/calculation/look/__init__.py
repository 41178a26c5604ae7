"""Calculation's look."""

from collections.abc import Iterable
from itertools import takewhile

from PySide6.QtCore import QRectF

from aiar_desktop.engine.card_names import rank_name
from aiar_desktop.engine.cards import Card, Draw, Move, Target, Transfer
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, NEXT_CARD, WASTES, number_of
from aiar_desktop.games.calculation.look import help as help_page
from aiar_desktop.games.calculation.look.layout import chip_name, lay_out, to_come, turns_until
from aiar_desktop.ui.look import Cheer, Look, Part
from aiar_desktop.ui.table.layout import Layout
from aiar_desktop.ui.text.language import say, sentences, tr, trn


class CalculationLook(Look):
    summary = Phrase("Four foundations count in ones, twos, threes and fours. Skill decides it.")
    minutes = (5, 15)
    introduction = Phrase(
        "Each foundation shows the ranks that it needs, in order. Play the next card there, or "
        "keep it on a waste pile until its turn comes."
    )
    finished_piles = FOUNDATIONS
    numbered_places = WASTES
    whole_pile_plays = False
    dwell_ms = 120

    def lay_out(self, seen: Seen, area: QRectF) -> Layout:
        return lay_out(seen, area)

    def sent_to(self, seen: Seen, place: str) -> Card | None:
        """The next card; or to a foundation that does not need it, the one waste card that fits."""
        fitting = [card for card, moves in seen.moves_from.items() if place in moves]
        if fitting and seen.top(NEXT_CARD) not in fitting:
            return fitting[0] if len(fitting) == 1 else None
        return seen.top(NEXT_CARD)

    def fitting(self, seen: Seen) -> Iterable[Card]:
        return [card for card, moves in seen.moves_from.items() if moves.keys() & FOUNDATIONS]

    def related(self, seen: Seen, card: Card) -> Iterable[Target]:
        return [chip_name(name, card.rank) for name in turns_until(seen, card.rank)]

    def run(self, seen: Seen) -> int:
        return len(list(takewhile(_builds, reversed(seen.moves))))

    def cheer(self, before: Seen, after: Seen) -> Cheer | None:
        move = after.moves[-1]
        if isinstance(move, Transfer) and to_come(after).get(str(move.target)) == ():
            return Cheer(tr("Foundation complete"), move.card)
        return None

    def place_name(self, place: str) -> str:
        if place in WASTES:
            return tr("waste pile {number}", number=number_of(place))
        return tr("foundation {number}", number=number_of(place))

    def move_label(self, move: Move) -> str:
        """The arrow points up for a foundation, or to the number of a waste pile."""
        card = super().move_label(move)
        if not isinstance(move, Transfer):
            return card
        return card + ("↑" if _builds(move) else f"→{number_of(move.target)}")

    def guidance(self, seen: Seen) -> str:
        if any(map(_builds, seen.legal_moves)):
            return tr("A card fits a foundation. Click the foundation to play it there.")
        return tr("No foundation needs the next card yet. Click a waste pile, or press 1 to 4.")

    def how_to_play(self, rules: Rules) -> list[Part]:
        return help_page.how_to_play(rules)

    def strategy(self, rules: Rules) -> list[Part]:
        return help_page.strategy()

    def describe_table(self, seen: Seen) -> str:
        wanted = [say(rank_name(ranks[0])) for ranks in to_come(seen).values() if ranks]
        needs = tr("The foundations need: {ranks}.", ranks=", ".join(wanted)) if wanted else ""
        return sentences(needs, super().describe_table(seen))

    def describe_pile(self, seen: Seen, pile: str) -> str:
        top, *under = filter(None, reversed(seen.piles[pile]))
        place = tr("the next card") if pile == NEXT_CARD else self.place_name(pile)
        buried = ", ".join(say(rank_name(card.rank)) for card in under)
        turns = sorted(turns_until(seen, top.rank).items(), key=lambda each: each[1])
        return sentences(
            f"{self.move_name(top)}, {place}.",
            tr("Under it: {ranks}.", ranks=buried) if under else "",
            *(_when_wanted(seen, name, turn) for name, turn in turns),
        )

    def describe_refusal(self, seen: Seen, move: Move) -> str:
        if isinstance(move, Draw):
            return tr("Place the next card first. Then another turns up by itself.")
        card = move.card if isinstance(move, Transfer) else move
        name = self.move_name(card)
        if card not in seen.free_cards:
            return tr("The {card} is covered.", card=name)
        if isinstance(move, Transfer) and move.target in WASTES:
            return tr("A waste card can only go to a foundation.")
        if isinstance(move, Transfer):
            return super().describe_refusal(seen, move)
        return tr("No foundation needs the {card} yet.", card=name)


def _builds(move: Move) -> bool:
    return isinstance(move, Transfer) and move.target in FOUNDATIONS


def _when_wanted(seen: Seen, foundation: str, turn: int) -> str:
    if not turn:
        return tr("Foundation {number} needs it now.", number=number_of(foundation))
    return trn(
        "Foundation {number} needs it after {n} card: {ranks}.",
        "Foundation {number} needs it after {n} cards: {ranks}.",
        turn,
        number=number_of(foundation),
        ranks=", ".join(say(rank_name(rank)) for rank in to_come(seen)[foundation][:turn]),
    )


LOOK = CalculationLook()
