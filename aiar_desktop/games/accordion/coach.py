"""The coach of Accordion."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.card_names import card_name, suit_name
from aiar_desktop.engine.cards import Card, Move, Transfer, cards_of
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.accordion.position import AccordionPosition, match
from aiar_desktop.games.accordion.solver import moves_along
from aiar_desktop.games.accordion.solver.beam import Beam, Step, search, sweeper_ranks
from aiar_desktop.solver.answers import Outlook, Solution, Solver
from aiar_desktop.solver.coach import NO_ORDER, Coach, Explanation, Furthest, Remark
from aiar_desktop.solver.lookahead import longest_run

_LONE, _SPLIT, _NO_GOOD_MOVE, _UNTOUCHED = "lone-card", "split-suits", "no-good-move", "untouched"
KINDS: Final = {
    _LONE: Phrase("Card with no match"),
    _SPLIT: Phrase("Split suits"),
    _NO_GOOD_MOVE: Phrase("Quick dead end"),
    _UNTOUCHED: Phrase("Card out of reach"),  # no longer given, but stored games have it
    NO_ORDER: Coach.kinds[NO_ORDER],
}

_MOST_MOVES_TOLD: Final = 3


def groups(tops: tuple[Card, ...]) -> list[tuple[Card, ...]]:
    """No card of one matches a card of another. Those with fewest suits and cards come first."""
    found: list[tuple[Card, ...]] = []
    for card in tops:
        joined = [group for group in found if any(match(card, other) for other in group)]
        found = [group for group in found if group not in joined] + [sum(joined, (card,))]
    return sorted(found, key=lambda group: (len({card.suit for card in group}), len(group)))


def at_a_glance(position: AccordionPosition) -> Explanation | None:
    if position.is_won:
        return None
    if cut_off := cut_off_cards(position):
        return Explanation(_SPLIT if cut_off[1:] else _LONE, (_apart(cut_off),))
    if not (moves := position.legal_moves):
        return Explanation(_NO_GOOD_MOVE, (Remark(Phrase("No pile can move.")),))
    if len(moves) > _MOST_MOVES_TOLD:
        return None
    steps = tuple(filter(None, (_fails_at_once(position, move) for move in moves)))
    if len(steps) == len(moves):
        return Explanation(_NO_GOOD_MOVE, steps)
    run = longest_run(position, _MOST_MOVES_TOLD + 1)
    if run > _MOST_MOVES_TOLD or run == position.cards_left:
        return None
    text = Phrase("At most {count} more moves are possible.", count=run)
    return Explanation(_NO_GOOD_MOVE, (Remark(text),))


def cut_off_cards(position: AccordionPosition) -> tuple[Card, ...]:
    """The plainest group that can never meet the rest. Empty if all the cards are linked."""
    first, *others = groups(position.tops)
    return first if others else ()


def _apart(group: tuple[Card, ...]) -> Remark:
    suits = [suit_name(suit) for suit in sorted({card.suit for card in group})]
    if len(group) == 1:
        text = Phrase(
            "The {card} shares neither suit nor rank with any other top card.",
            card=card_name(group[0]),
        )
    elif len(suits) == 1:
        text = Phrase("No top card of {suit} shares a rank with another suit.", suit=suits[0])
    else:
        text = Phrase(
            "No top card of {one} or {other} shares a rank with the other two suits.",
            one=suits[0],
            other=suits[1],
        )
    return Remark(text, group)


def _fails_at_once(position: AccordionPosition, move: Transfer) -> Remark | None:
    after, (card, target) = position.play(move), cards_of(move)
    names = {"card": card_name(card), "target": card_name(target)}
    if after.is_dead_end:
        then = Remark(Phrase("Then no pile can move."))
    elif cut_off := cut_off_cards(after):
        then = _apart(cut_off)
    else:
        return None
    text = Phrase("Suppose the {card} covers the {target}. {then}", then=then.text, **names)
    return Remark(text, tuple(dict.fromkeys((card, *then.cards))), supposed=(move,))


_MOST_SENTENCES: Final = 2
_MOST_COMPARED: Final = 6
"""Among more moves there is hardly ever only one that wins."""
_FURTHEST_WIDTHS: Final = (1, 8, 64)


class AccordionCoach(Coach[AccordionPosition]):
    kinds = KINDS

    def plain_reason(
        self, position: AccordionPosition, checkpoint: Checkpoint = carry_on
    ) -> Explanation | None:
        return at_a_glance(position)

    def why_good(
        self,
        position: AccordionPosition,
        solution: Solution,
        solver: Solver,
        checkpoint: Checkpoint = carry_on,
    ) -> tuple[Remark, ...]:
        if not solution.moves:
            return ()
        remarks = (
            *_against_the_others(position, solution.moves[0], solver, checkpoint),
            *islice(_what_follows(position, solution.moves), 1),
        )
        return remarks[:_MOST_SENTENCES]

    def furthest(
        self, position: AccordionPosition, solver: Solver, checkpoint: Checkpoint = carry_on
    ) -> Furthest:
        tops = position.tops
        most_moves = len(tops) - max(2, len(groups(tops)))
        steps: list[Step] = []
        for width in _FURTHEST_WIDTHS:
            result = search(tops, Beam(width, sweeper_ranks(tops)[0]), checkpoint, only_wins=False)
            steps = max(steps, result.steps, key=len)
            if proved := result.complete or len(steps) >= most_moves:
                break
        moves = moves_along(position, steps)
        # The first pile is where the others should have gone, so it is not one of those left.
        return Furthest(moves, position.replay(moves).tops[1:], proved)


def _against_the_others(
    position: AccordionPosition, move: Move, solver: Solver, checkpoint: Checkpoint
) -> Iterator[Remark]:
    others = {other: position.play(other) for other in position.legal_moves if other != move}
    if not others:
        yield Remark(Phrase("It is the only move."))
    elif len(others) < _MOST_COMPARED and all(
        solver.outlook(after, checkpoint) is Outlook.LOST for after in others.values()
    ):
        yield Remark(Phrase("It is the only move that wins."))
    yield from islice(
        (
            Remark(
                Phrase(
                    "Covering the {target} would leave the {card} with no match.",
                    target=card_name(cards_of(other)[1]),
                    card=card_name(lone[0]),
                ),
                (cards_of(other)[1], *lone),
            )
            for other, after in others.items()
            if len(lone := cut_off_cards(after)) == 1
        ),
        1,
    )


def _what_follows(position: AccordionPosition, moves: tuple[Move, ...]) -> Iterator[Remark]:
    """The most telling comes first."""
    after = position.play(moves[0])
    opened = [move for move in after.legal_moves if move not in position.legal_moves]
    if used := next((move for move in moves if move in opened), None):
        card, target = cards_of(used)
        text = Phrase(
            "It brings the {card} within reach of the {target}.",
            card=card_name(card),
            target=card_name(target),
        )
        yield Remark(text, (card, target))
    mover = cards_of(moves[0])[0]
    for card, target in map(cards_of, moves[1:]):
        if mover in (card, target):
            text = Phrase(
                "It keeps the {mover} on top, to meet the {other} later.",
                mover=card_name(mover),
                other=card_name(target if card == mover else card),
            )
            yield Remark(text, (card, target))
