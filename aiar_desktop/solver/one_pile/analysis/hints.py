"""What is good about the move that a hint gives."""

from collections.abc import Iterator
from itertools import islice, pairwise, takewhile

from aiar_desktop.engine.card_names import card_name
from aiar_desktop.engine.cards import DRAW, RANKS, Card, Move
from aiar_desktop.engine.one_pile.position import PilePosition
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.solver.answers import Checkpoint, Solution, Solver, carry_on
from aiar_desktop.solver.one_pile.analysis.reach import reach_of

_MOST_SENTENCES = 2
_MOST_COMPARED = 2
_SHORTEST_RUN = 4


def why_good(
    position: PilePosition, solution: Solution, solver: Solver, checkpoint: Checkpoint = carry_on
) -> tuple[Phrase, ...]:
    """Short, true sentences on the solution's first move. They name no card that is face down."""
    if not solution.moves:
        return ()
    sentences = (
        *_against_the_others(position, solution, solver, checkpoint),
        *islice(_what_follows(position, solution.moves), 1),
    )
    return sentences[:_MOST_SENTENCES]


def _against_the_others(
    position: PilePosition, solution: Solution, solver: Solver, checkpoint: Checkpoint
) -> Iterator[Phrase]:
    move = solution.moves[0]
    others = [other for other in position.legal_moves if other != move]
    if not others:
        yield Phrase("No card fits.") if move is DRAW else Phrase("It is the only card that fits.")
    elif solution.winnable:
        losing = [
            each for each in others if not solver.is_winnable(position.play(each), checkpoint)
        ]
        if losing == others:
            yield Phrase("It is the only move that wins.")
        if not position.rules.hides_cards:
            yield from islice(_cards_saved(position, losing[:_MOST_COMPARED], checkpoint), 1)


def _cards_saved(
    position: PilePosition, losing: list[Move], checkpoint: Checkpoint
) -> Iterator[Phrase]:
    for other in losing:
        after = position.play(other)
        if other is DRAW or after.is_dead_end:
            continue
        if stuck := reach_of(after, checkpoint).never_played:
            yield Phrase(
                "It saves the {saved}, which could never be played after the {card}.",
                saved=card_name(stuck[0]),
                card=card_name(other),
            )


def _what_follows(position: PilePosition, moves: tuple[Move, ...]) -> Iterator[Phrase]:
    """The most telling comes first."""
    run = [card for card in takewhile(lambda move: move is not DRAW, moves) if card is not DRAW]
    if not run:
        return
    after = position.play(run[0])
    freed = [card for card in after.free_cards if card not in position.free_cards]
    if position.stock and len(run) > 2:
        yield Phrase("It starts a run of {count} cards.", count=len(run))
    if position.rules.hides_covered:
        if freed:
            yield Phrase("It turns up two cards.") if freed[1:] else Phrase("It turns up a card.")
        return
    if (straight := _straight(run)) >= _SHORTEST_RUN:
        yield Phrase(
            "It starts a straight run of {count} cards, to the {card}.",
            count=straight,
            card=card_name(run[straight - 1]),
        )
    if freed and after.fits(freed[0]):
        yield Phrase("It frees the {card}, which can follow it.", card=card_name(freed[0]))
    if freed and freed[0].rank not in {card.rank for card in position.free_cards}:
        yield Phrase("It frees the {card}, a rank that was out of reach.", card=card_name(freed[0]))


def _straight(run: list[Card]) -> int:
    """How many cards are played before the ranks turn round."""
    steps = [(later.rank - card.rank) % len(RANKS) for card, later in pairwise(run)]
    return 1 + sum(1 for _ in takewhile(lambda step: step == steps[0], steps))
