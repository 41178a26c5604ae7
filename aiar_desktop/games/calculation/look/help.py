"""How to play Calculation, and how to play it well."""

from aiar_desktop.engine.rules import Rules
from aiar_desktop.games.calculation.foundations import SEQUENCES
from aiar_desktop.ui.look import Part, run_of
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import rank_label


def how_to_play(rules: Rules) -> list[Part]:
    return [
        tr(
            "Build four foundations up to their Kings. The first counts in ones, the second in "
            "twos, the third in threes and the fourth in fours. Suits do not matter."
        ),
        rules,
        tr("The count goes on round the King to the Ace. The fourth foundation begins like this:"),
        run_of("4C 8H QS 3D 7C JH"),
        tr(
            "You need no sums: each foundation shows the ranks that it still needs, with the next "
            "card’s underlined. Point at any card to see where its rank is wanted."
        ),
        {
            tr("Foundation {number}", number=number): " ".join(map(rank_label, ranks))
            for number, ranks in enumerate(SEQUENCES, 1)
        },
        tr(
            "The stock turns up one card at a time. Click a foundation that needs it, or any of "
            "the four waste piles, and it goes there. The keys 1 to 4 stand for the waste piles. "
            "You can also drag it."
        ),
        tr(
            "The top card of a waste pile can go to a foundation, and nowhere else. When it fits "
            "one, a click on it plays it; to cover it instead, click just below it."
        ),
        tr("There is no second pass. You score a point for each card on the foundations."),
    ]


def strategy() -> list[Part]:
    return [
        tr(
            "Give every waste card a foundation in your mind, and lay it on a card that will be "
            "wanted later. From bottom to top, this pile would go to foundation 2 in one run:"
        ),
        run_of("JS 9H 7C 5D"),
        tr(
            "Kings come last everywhere, so a King blocks all that lies under it. Keep a pile for "
            "them until most have turned up."
        ),
        tr(
            "A card that is wanted late on some foundation, such as a Jack, a Ten or a Nine, "
            "makes a good bottom card. One that is wanted soon can lie on almost anything."
        ),
        tr(
            "You need not play a card just because it fits. If a waste card is waiting for that "
            "place, leave the place to it."
        ),
    ]
