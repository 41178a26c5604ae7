"""A hint's reason: something on the table that sets its move apart from the next best."""

from collections.abc import Mapping, Sequence
from math import ceil

from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.cards import KING, Card, Transfer
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.calculation.foundations import FOUNDATIONS, WASTES, number_of
from aiar_desktop.games.calculation.position import CalculationPosition
from aiar_desktop.solver.coach import Remark

_Points = dict[str, Remark]
"""What can be said of a move, by kind, the most telling first."""

_NEAR = 3
_CLEARLY_BETTER = 0.05


def why_best(
    table: CalculationPosition, move: Transfer, clear: float, others: Mapping[Transfer, float]
) -> Remark:
    """The move and its reason, given its chance and those of others. A toss-up gets no reason."""
    advice, second = _advice(table, move), max(others.values(), default=clear)
    rivals = [each for each in others if others[each] == second]
    if move.target in FOUNDATIONS:
        rivals += [each for each in others if each.card == move.card and each.target in FOUNDATIONS]
    reason = difference(table, move, rivals)
    if not reason and len(others) == len(table.legal_moves) - 1:
        reason = _in_figures(clear, second)
    if not reason:
        return Remark(advice)
    return Remark(Phrase("{advice} {reason}", advice=advice, reason=reason.text), reason.cards)


def _advice(table: CalculationPosition, move: Transfer) -> Phrase:
    card, number = card_name(move.card), number_of(move.target)
    if move.target in FOUNDATIONS:
        return Phrase("Play the {card} to foundation {number}.", card=card, number=number)
    first = next(each for each in table.legal_moves if each.card == move.card)
    if first.target in WASTES:
        return Phrase("Put the {card} on waste pile {pile}.", card=card, pile=number)
    return Phrase(
        "Put the {card} on waste pile {pile}, leaving foundation {number} for another {rank}.",
        card=card,
        pile=number,
        number=number_of(first.target),
        rank=rank_name(move.card.rank),
    )


def difference(
    table: CalculationPosition, move: Transfer, rivals: Sequence[Transfer]
) -> Remark | None:
    """A merit that no rival has, or else a fault that every rival has."""
    if not rivals:
        return None
    for kind, remark in _merits(table, move).items():
        if not any(kind in _merits(table, rival) for rival in rivals):
            return remark
    for kind, remark in _faults(table, rivals[0]).items():
        shared = all(kind in _faults(table, rival) for rival in rivals)
        if shared and move.target in WASTES and kind not in _faults(table, move):
            return remark
    return None


def _merits(table: CalculationPosition, move: Transfer) -> _Points:
    if move.target in FOUNDATIONS:
        return _merits_of_building(table, move)
    if not (under := _covered(table, move)):
        return {}
    points: dict[str, Phrase] = {}
    name, rank = card_name(under), move.card.rank
    leads = _leads(table, move.card, under)
    if lead := min(leads.values(), default=0):
        number = min(leads, key=leads.__getitem__)
        text = (
            Phrase("Foundation {number} needs it just before the {card}.", number=number, card=name)
            if lead == 1
            else Phrase(
                "Foundation {number} needs the {card} only {count} cards after it.",
                number=number,
                card=name,
                count=lead,
            )
        )
        points |= {f"within {most}": text for most in range(lead, _NEAR + 1)}
    if under.rank == rank:
        points["twin"] = Phrase("There it covers only another {rank}.", rank=rank_name(rank))
    elif len(leads) == sum(under.rank in ranks for ranks in table.to_come):
        points["always first"] = Phrase(
            "Wherever the {card} goes, one of the {ranks} must go first.",
            card=name,
            ranks=rank_name(rank, plural=True),
        )
    return {kind: Remark(text, (under,)) for kind, text in points.items()}


def _merits_of_building(table: CalculationPosition, move: Transfer) -> _Points:
    points, after = {}, table.play(move)
    fitting = {each.card for each in table.legal_moves if each.target in FOUNDATIONS}
    for card, target in after.legal_moves:
        if target in FOUNDATIONS and card not in fitting and card not in table.stock[1:]:
            text = Phrase("Then the {card} fits too.", card=card_name(card))
            points["leads on"] = Remark(text, (card,))
    for waste in (each for each in table.wastes if each[-1:] == (move.card,)):
        if waste[1:]:
            text = Phrase("That uncovers the {card}.", card=card_name(waste[-2]))
            points["uncovers"] = Remark(text, (waste[-2],))
        else:
            points["empties"] = Remark(Phrase("That empties a waste pile."))
    return points


def _faults(table: CalculationPosition, move: Transfer) -> _Points:
    if move.target in FOUNDATIONS:
        return {}
    if not (under := _covered(table, move)):
        return {"fills": Remark(Phrase("That saves an empty pile for a more awkward card."))}
    if move.card.rank == under.rank:
        return {}
    pile, name = number_of(move.target), card_name(under)
    if under.rank == KING:
        text = Phrase("That keeps waste pile {pile} for the Kings, which go up last.", pile=pile)
        kings_to_come = any(card.rank == KING for card in table.stock[1:])
        return {"covers a King": Remark(text, (under,))} if kings_to_come else {}
    text = Phrase(
        "On pile {pile} it would cover the {card}, which no foundation needs after it.",
        pile=pile,
        card=name,
    )
    return {} if _leads(table, move.card, under) else {"buries": Remark(text, (under,))}


def _in_figures(clear: float, second: float) -> Remark | None:
    if clear and not second:
        return Remark(Phrase("Every other move loses."))
    text = Phrase("No other move has a chance above {percent}%.", percent=ceil(100 * second))
    return Remark(text) if clear - second >= _CLEARLY_BETTER else None


def _leads(table: CalculationPosition, card: Card, under: Card) -> dict[int, int]:
    """By the number of each foundation that needs `card` before `under`: how long before."""
    return {
        number: ranks.index(under.rank) - ranks.index(card.rank)
        for number, ranks in enumerate(table.to_come, 1)
        if under.rank in ranks and card.rank in ranks[: ranks.index(under.rank)]
    }


def _covered(table: CalculationPosition, move: Transfer) -> Card | None:
    waste = table.wastes[number_of(move.target) - 1]
    return waste[-1] if waste else None
