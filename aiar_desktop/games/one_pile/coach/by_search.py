"""What a search can say of a loss that has no plain reason. Its words say that it is a search."""

from aiar_desktop.checkpoint import Checkpoint, carry_on
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games.one_pile.coach.blocking import blocking_cards, counts_lose
from aiar_desktop.games.one_pile.coach.reach import reach_of
from aiar_desktop.games.one_pile.coach.reasons import Reason, Why
from aiar_desktop.games.one_pile.coach.words import Naming, named, remark
from aiar_desktop.games.one_pile.position import Column, PilePosition
from aiar_desktop.solver.lookahead import longest_run

_SHORT_RUN = 4


def found_by_search(position: PilePosition, checkpoint: Checkpoint = carry_on) -> Reason:
    """NO_ORDER is true only if the solver has found the position lost."""
    why, text = _search(position, checkpoint)
    return Reason(why, (remark(text),))


def _search(position: PilePosition, checkpoint: Checkpoint) -> tuple[Why, Phrase]:
    run = longest_run(position, _SHORT_RUN + 1)
    if run <= _SHORT_RUN and run < position.cards_left:
        return Why.RUNS_OUT, Phrase("A search shows that every line ends within four moves.")
    one_chain = position.rules.is_one_chain and position.top
    if one_chain and counts_lose(position):
        return Why.COUNTS, Phrase(
            "A search shows that these ranks make no single run, even with every card free."
        )
    reach = reach_of(position, checkpoint)
    if reach.never_played:
        card = named(reach.never_played)
        return Why.NEVER_FREE, Phrase("A search shows that no line plays the {card}.", card=card)
    if one_chain and (columns := blocking_cards(position, checkpoint)):
        return Why.BLOCKED, _blocked(columns)
    if reach.rivals:
        one, other = map(named, reach.rivals)
        return Why.RIVALS, Phrase(
            "A search shows that no line plays both the {one} and the {other}.",
            one=one,
            other=other,
        )
    return Why.NO_ORDER, Phrase("A search shows that no order of the cards clears the table.")


def _blocked(columns: list[Column]) -> Phrase:
    cards = [card for column in columns for card in column]
    return Phrase(
        "A search shows that the order of {cards} loses, even with every other card free.",
        cards=Naming(Phrase("these {count} cards", count=len(cards)), cards),
    )
