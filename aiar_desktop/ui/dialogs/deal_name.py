"""Reads a deal's name as a player types or pastes it."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from aiar_desktop.engine.games import RULES
from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.ui.text.language import tr
from aiar_desktop.ui.text.words import level_name

_Named = TypeVar("_Named")
_LONGEST = 200


class DealName(NamedTuple):
    number: int
    edition: int = 1
    level: Level | None = None
    rules: Rules | None = None
    variant: str | None = None
    """Each of these three is None where the name does not say."""


def read_deal_name(text: str) -> DealName:
    """`17`, `3-17`, a deal code, or the end of a window's title. Raises PhrasedError."""
    if len(text) <= _LONGEST:
        if code := DealCode.find_in(text):
            usual = RULES[code.rules.name]
            return DealName(code.number, code.edition, code.level, usual, code.variant)
        rules, rest = _take({each.title: each for each in RULES.values()}, text.casefold())
        level, rest = _take(
            {name: each for each in Level for name in (level_name(each), each)}, rest
        )
        # Two numbers need a word or a hyphen between them, or 4,172 would be edition 4.
        word = rf"(?:{'|'.join(_title_words())})\W*"
        numbers = rf"\W*(?:([0-9]+)-|(?:{word})+([0-9]+)\W*(?={word}))?(?:{word})*([0-9]+)\W*"
        if match := re.fullmatch(numbers, rest):
            return DealName(int(match[3]), int(match[1] or match[2] or 1), level, rules)
    raise PhrasedError(Phrase("Type a deal’s number, or its name as the window’s title gives it."))


def _take(named: Mapping[str, _Named], text: str) -> tuple[_Named | None, str]:
    """What the text names, and the text without that name."""
    for name, thing in named.items():
        if name.casefold() in text:
            return thing, text.replace(name.casefold(), "", 1)
    return None, text


def _title_words() -> list[str]:
    """In the player's language and in English."""
    blanks = dict.fromkeys(("game", "level", "edition", "number"), "")
    title = tr("{game} – {level}, edition {edition}, deal {number}", **blanks)
    return sorted({"edition", "deal", *re.findall(r"\w+", title.casefold())})
