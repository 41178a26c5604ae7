"""Accordion's page of How to Play."""

from aiar_desktop.engine.rules import Rules
from aiar_desktop.ui.look import Heading, Part, run_of
from aiar_desktop.ui.text.language import tr


def how_to_play(rules: Rules) -> list[Part]:
    return [
        tr(
            "Fold the snake of 52 cards into one pile. It starts at the top left and runs to and "
            "fro. Piles move only towards its start, the way that the arrows point."
        ),
        rules,
        tr(
            "A pile moves, whole, onto the pile one place or three places before it, if their top "
            "cards share a suit or a rank. Then the gap closes. Here the Nine of Clubs can cover "
            "the Four of Clubs or the Nine of Hearts:"
        ),
        run_of("9H KS 4C 9C"),
        tr(
            "Point at a card to see the two piles within its reach. Click it to move it. If "
            "it matches both, click the one that you want as well, or drag it there. The game is "
            "over when no pile can move."
        ),
    ]


def strategy() -> list[Part]:
    return [
        Heading(tr("Do not take every move")),
        tr(
            "Each move covers a card for good, and shifts every pile behind it. Look at what it "
            "brings within reach, and at what it takes out of reach."
        ),
        Heading(tr("Save one rank for the end")),
        tr(
            "Choose a rank whose four cards lie late in the snake. Do not cover them, and let the "
            "other piles leap ahead of them. Together at the end they match every suit, and "
            "sweep up what is left:"
        ),
        run_of("KD 2S 7H 7C 7D 7S"),
        Heading(tr("Mind the last pile")),
        tr(
            "Nothing can cover the last pile, so it has to move. Keep cards of its suit or rank "
            "close before it."
        ),
        Heading(tr("Keep the suits linked")),
        tr(
            "Only two cards of one rank can join two suits. Before you cover a card, check that "
            "its suit keeps such a link, or that it is the last of its suit."
        ),
        Heading(tr("Plan the ending")),
        tr(
            "A shuffle is usually lost with fifteen to thirty piles left, well before it shows. "
            "Slow down there. Undo is free, so try one order and then another."
        ),
    ]
