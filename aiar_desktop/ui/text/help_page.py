"""What a page of How to Play is made of."""

from typing import NamedTuple

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.rules import Rules


class Heading(NamedTuple):
    text: str
    level: int = 4
    """As in HTML."""


Run = tuple[Card, ...]
Part = str | Heading | Rules | Game | Run | dict[str, str]
"""A paragraph; a heading; a picture of a fresh deal, of a game or of some cards; or a table."""


def run_of(text: str) -> Run:
    return tuple(map(Card.from_text, text.split()))
