"""How to play a one-pile game well."""

from typing import cast

from aiar_desktop.engine.rules import Rules
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.ui.look import Heading, Part, run_of
from aiar_desktop.ui.text.language import tr


def _in_columns() -> list[Part]:
    return [
        tr(
            "The usual tip says never. The odds say that about one time in twelve, drawing is "
            "better, by half a point on average: the card that you keep can link up a longer run "
            "later."
        ),
        tr(
            "Think of it most when the card is the last of its column, since it holds nothing "
            "up. Then drawing is better about one time in five."
        ),
        Heading(tr("The longest run is not always the best")),
        tr(
            "When several cards fit, the longest run or the taller column is the wrong choice "
            "about one time in five. First look for a card that nothing else will lead to."
        ),
    ]


def _in_peaks() -> list[Part]:
    return [
        tr(
            "The usual tip says never. Fair Hint does so at about one choice in twenty, to keep a "
            "card for a longer run."
        ),
        tr(
            "With that, and with an eye on which ranks are still unseen, good play scores about "
            "a point more a game than always taking the longest run."
        ),
    ]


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
            "stranded. The “Ranks left” panel warns you."
        ),
        Heading(tr("Turn round in time")),
        tr(
            "Going to and fro picks up the second card of a rank while its neighbours are still "
            "at hand:"
        ),
        run_of("5C 6H 7S 6D 7H 8C"),
        Heading(tr("Keep the ranks in balance")),
        tr("Where you can go up or down, spend the rank of which more are left."),
        Heading(tr("Dig for a buried rank")),
        tr(
            "Find the rank whose cards lie deepest, and work down towards one early. Otherwise, of "
            "two cards of one rank, take the one that covers more. A card alone can wait."
        ),
        Heading(tr("Compare routes")),
        tr(
            "Undo is free. Try one way, take it back, and try the other. Tries shows how far each "
            "got, and goes back to the better."
        ),
    ]
    if not rules.hides_cards:
        return tips
    return [
        Heading(tr("With a stock")),
        tr(
            "Look for the longest run, spare the stock, and between equals prefer the taller "
            "column."
        ),
        Heading(tr("Sometimes draw although a card fits")),
        *(_in_peaks() if cast("PileRules", rules).hides_covered else _in_columns()),
        tr(
            "Fair Hint shows the best move on what you can see, and Review says what each of your "
            "moves cost."
        ),
        *tips,
    ]
