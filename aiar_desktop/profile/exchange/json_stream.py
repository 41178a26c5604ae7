"""Reading a JSON object piece by piece. Read whole, a long history would take gigabytes."""

import json
import re
from collections import deque
from collections.abc import Iterator
from typing import TextIO

from aiar_desktop.engine.phrases import Phrase, PhrasedError

_LONGEST_VALUE = 2_000_000
"""In characters. A game with all its tries is a tenth of that at most."""
_SPACE = re.compile(r"\s*")


def members(file: TextIO) -> Iterator[tuple[object, object]]:
    """Each name with its value, of which a list comes as an iterator. Raises PhrasedError.

    JSON that is not an object has no members.
    """
    reader = _Reader(file)
    if reader.take("["):
        return
    if not reader.take("{"):
        reader.value()
        return
    for _ in reader.until("}"):
        name = reader.value()
        reader.expect(":")
        if reader.take("["):
            items = (reader.value() for _ in reader.until("]"))
            yield name, items
            deque(items, maxlen=0)  # those that the caller did not want
        else:
            yield name, reader.value()
    reader.expect("")


def _number(text: str) -> float:
    """Some programs write every whole number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


class _Reader:
    def __init__(self, file: TextIO) -> None:
        self._file, self._decoder = file, json.JSONDecoder(parse_float=_number)
        self._text, self._at, self._lines_before = "", 0, 0

    def take(self, sign: str) -> bool:
        """Step over it if it comes next. The empty sign is the end of the file."""
        self._skip_space()
        found = self._text[self._at : self._at + 1] == sign
        self._at += found
        return found

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            raise self._fault(self._at)

    def until(self, closing: str) -> Iterator[None]:
        """Once for each item of an object or a list, which the caller then reads."""
        if not self.take(closing):
            yield
            while self.take(","):
                yield
            self.expect(closing)

    def value(self) -> object:
        self._skip_space()
        try:
            value, self._at = self._decoder.raw_decode(self._text, self._at)
        except (ValueError, RecursionError) as error:
            raise self._fault(getattr(error, "pos", self._at)) from None
        return value

    def _skip_space(self) -> None:
        """Afterwards the next value is in memory whole."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._at = space.end()
            enough = len(self._text) - self._at >= _LONGEST_VALUE
            if enough or not (more := self._file.read(_LONGEST_VALUE)):
                return
            self._lines_before += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0

    def _fault(self, at: int) -> PhrasedError:
        line = self._lines_before + self._text.count("\n", 0, at) + 1
        return PhrasedError(Phrase("line {line}: not valid JSON", line=line))
