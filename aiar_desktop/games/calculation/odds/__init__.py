"""Calculation's fair hint, and its reason."""

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.card_names import card_name
from aiar_desktop.engine.cards import Card, Move, Transfer
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, WASTES
from aiar_desktop.games.calculation.odds.advice import Placing, advise, as_seen
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.games.calculation.solver.slots import LENGTH, empty_slots, is_next
from aiar_desktop.odds.answers import Estimator, Odds, Prospect
from aiar_desktop.solver.coach import Remark


class CalculationEstimator(Estimator):
    """It estimates no scores, and a chance to win only for the move that it advises."""

    def __init__(self, rules: Rules) -> None:
        self._last: tuple[CalculationPosition, Placing] | None = None
        """The reason is asked for straight after the odds."""

    def odds(self, seen: Seen, checkpoint: Checkpoint = carry_on) -> Odds:
        table = as_seen(seen)
        best, clear, _ = self._advice(table, checkpoint)
        empty = [name for name, waste in zip(WASTES, table.wastes, strict=True) if not waste]
        alike = [Transfer(best.card, name) for name in empty] if best.target in empty else [best]
        moves: dict[Move, Prospect] = {
            move: Prospect(clear=clear if move in alike else None) for move in seen.legal_moves
        }
        return Odds(best, moves, tuple(move for move in alike if move != best))

    def why_best(self, seen: Seen, odds: Odds) -> Remark:
        table = as_seen(seen)
        advice = self._advice(table, carry_on)
        if advice.move.target in FOUNDATIONS:
            return _why_build(table, advice.move)
        return _why_keep(table, advice)

    def _advice(self, table: CalculationPosition, checkpoint: Checkpoint) -> Placing:
        if not (last := self._last) or last[0] != table:
            self._last = last = table, advise(table, checkpoint)
        return last[1]


def _why_build(table: CalculationPosition, move: Transfer) -> Remark:
    name, number = card_name(move.card), FOUNDATIONS.index(str(move.target)) + 1
    for *_, under, top in (waste for waste in table.wastes if waste[1:]):
        if top == move.card:
            text = Phrase(
                "Play the {card} to foundation {number}: that uncovers the {under}.",
                card=name,
                number=number,
                under=card_name(under),
            )
            return Remark(text, (under,))
    if move.card in table.stock:
        text = Phrase(
            "Play the {card} to foundation {number}, so that it covers no waste card.",
            card=name,
            number=number,
        )
    else:
        text = Phrase(
            "Play the {card} to foundation {number}: that empties a waste pile.",
            card=name,
            number=number,
        )
    return Remark(text)


def _why_keep(table: CalculationPosition, advice: Placing) -> Remark:
    (card, target), _, slots = advice
    name, at = card_name(card), WASTES.index(str(target))
    if not slots:
        text = Phrase(
            "Put the {card} on waste pile {pile}, where it is least in the way.",
            card=name,
            pile=at + 1,
        )
        return Remark(text)
    number, covered = slots[card] // LENGTH + 1, table.wastes[at][-1:]
    if covered and slots[covered[0]] // LENGTH + 1 == number:
        text = Phrase(
            "Put the {card} on waste pile {pile}: foundation {number} needs it before the {under}.",
            card=name,
            pile=at + 1,
            number=number,
            under=card_name(covered[0]),
        )
    elif covered:
        text = Phrase(
            "Put the {card} on waste pile {pile}: it can go to foundation {number} before the "
            "{under} goes to foundation {later}.",
            card=name,
            pile=at + 1,
            number=number,
            under=card_name(covered[0]),
            later=slots[covered[0]] // LENGTH + 1,
        )
    else:
        text = Phrase(
            "Put the {card} on the empty waste pile {pile}, and keep it for foundation {number}.",
            card=name,
            pile=at + 1,
            number=number,
        )
    return _with_place_left(table, card, slots, Remark(text, covered))


def _with_place_left(
    table: CalculationPosition, card: Card, slots: dict[Card, int], remark: Remark
) -> Remark:
    """A player will wonder why a card that fits a foundation is not played there."""
    empty = empty_slots(table.to_come)
    for other, slot in slots.items():
        if other.rank == card.rank and is_next(slot, empty):
            text = Phrase(
                "{advice} Leave foundation {number} to the {card}.",
                advice=remark.text,
                number=slot // LENGTH + 1,
                card=card_name(other),
            )
            return Remark(text, (*remark.cards, other))
    return remark
