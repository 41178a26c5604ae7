"""How to play a one-pile game well."""

from typing import cast

from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.engine.rules import Rules
from aiar_desktop.ui.games.help import Heading, Part, run_of
from aiar_desktop.ui.games.one_pile.odds_tips import what_the_odds_show
from aiar_desktop.ui.text.language import tr


def strategy(rules: Rules) -> list[Part]:
    tips: list[Part] = [
        Heading(tr("Choose the opening card for the run it starts")),
        tr(
            "Before you play, follow each candidate for five or six cards. Count the cards that "
            "it uncovers, too."
        ),
        Heading(tr("Keep neighbours for every rank")),
        tr(
            "Every Eight needs a Seven or a Nine to land on. Spend those too early and it is "
            "stranded. The rank tracker warns you."
        ),
        Heading(tr("Turn round in time")),
        tr(
            "Going to and fro picks up the second card of a rank while its neighbours are still "
            "at hand:"
        ),
        run_of("5C 6H 7S 6D 7H 8C"),
        Heading(tr("Work the deep columns down early")),
        tr(
            "Of two cards of one rank, take the one that covers more. A card alone in its column "
            "can wait."
        ),
        Heading(tr("Compare routes")),
        tr(
            "Undo is free. Try a line, take it back, and try the other. The Coach menu can mark a "
            "position to jump back to."
        ),
    ]
    with_a_stock: list[Part] = [
        Heading(tr("With a stock")),
        tr(
            "Look for the longest run, spare the stock, and between equals prefer the taller "
            "column."
        ),
    ]
    return (
        with_a_stock + what_the_odds_show(cast("PileRules", rules)) + tips
        if rules.hides_cards
        else tips
    )
