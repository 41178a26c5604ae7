"""The page of How to Play for Heart to Heart."""

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games.heart.position import HeartPosition
from aiar_desktop.games.heart.rules import HEART_TO_HEART
from aiar_desktop.games.heart.shape import SPOTS
from aiar_desktop.ui.look import Heading, Part, run_of
from aiar_desktop.ui.text.language import tr


def how_to_play(rules: Rules) -> list[Part]:
    return [
        tr(
            "Clear the heart of 25 cards by taking away pairs of one rank. A card is free when no "
            "card of the next row down lies on it, so you begin at the tip."
        ),
        rules,
        tr(
            "Two free cards of one rank make a pair, in any suits. The other 27 cards are spares. "
            "They lie in the stock, which comes round as often as you like, so a free card can "
            "pair with any spare of its rank. The table shows how many are left."
        ),
        run_of("7H 7S"),
        tr(
            "Click a card to pair it. If its partner is a spare, the stock turns to it by itself. "
            "If it has several partners, they light up: click the card or the spare that you want, "
            "or drag it there. You can also click the stock to turn one card at a time."
        ),
        tr(
            "You win when the heart is empty, whatever spares are left. The game is over when no "
            "free card has a partner."
        ),
        tr("We found no full rules of Heart to Heart, so this layout is our own."),
    ]


def strategy() -> list[Part]:
    return [
        Heading(tr("Count the rank first")),
        tr(
            "If a rank has a spare for each of its cards in the heart, any pair is safe. Only a "
            "rank marked “!” can be paired wrongly. Point at a card to find the others of its rank."
        ),
        Heading(tr("Three in the heart: spend the fourth with care")),
        tr(
            "Pairing two of the three is always safe. If you use the spare, the "
            "other two must pair with each other. Should one of those lie under the other, "
            "directly or through other cards, the game is lost."
        ),
        tr("Here the Queen on the pile must not go with the Queen of Hearts:"),
        _picture("3D QC 5S 9C 8H 4C QD 2S QH", stock="3S 5H 9D 8C 4H 2D", pile="QS"),
        Heading(tr("Four in the heart: look at the two that stay")),
        tr("They have no spare. Make sure that they can be free together."),
        Heading(tr("Watch for ranks that block each other")),
        tr(
            "If a Five lies under a Nine, and the other Nine under the other Five, neither pair "
            "can go first."
        ),
        _picture("- 5C 9C - - - 9D 5D", stock="KS KH"),
        Heading(tr("There is no hurry")),
        tr(
            "The stock comes round again, so its order never matters and a draw never loses. "
            "Take every safe pair before a doubtful one. Only about 28 shuffles in 100 can be "
            "won; Easy, Medium and Hard deals always can."
        ),
    ]


def _picture(first_places: str, stock: str, pile: str = "") -> Game:
    places = [None if word == "-" else Card.from_text(word) for word in first_places.split()]
    heart = (*places, *[None] * (len(SPOTS) - len(places)))
    return Game((HeartPosition(HEART_TO_HEART, heart, run_of(stock), run_of(pile)),))
