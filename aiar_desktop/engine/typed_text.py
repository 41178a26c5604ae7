"""Undo what editors, keyboards and spreadsheets do to a plain text file."""

import json
import re
import unicodedata
from collections.abc import Iterator
from math import inf

_INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff\x1a"
_SEPARATORS = ",;|\"'\u2018\u2019\u201c\u201d"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_ODD_BREAKS = "\x85\u2028\u2029"
_PLAIN = str.maketrans(
    dict.fromkeys(_INVISIBLE, "")
    | dict.fromkeys(_SEPARATORS, " ")
    | dict.fromkeys(_DASHES, "-")
    | dict.fromkeys(_ODD_BREAKS, "\n")
)
_LINE_BREAK = re.compile(r"\r*\n|\r")


def decode(data: bytes) -> str:
    """Text from bytes in any encoding that Notepad offers. Anything else gives a NUL."""
    from charset_normalizer import from_bytes  # slow to load

    # JSON's rule knows which way round UTF-16 is, where charset-normalizer would only guess.
    encodings = [json.detect_encoding(data).removesuffix("-sig"), "cp1252"]
    readings = from_bytes(data, cp_isolation=encodings, threshold=inf, preemptive_behaviour=False)
    # Almost any bytes are Windows-1252, so it comes last, however well it is ranked.
    return str(min(readings, key=lambda reading: reading.encoding == "cp1252", default="\0"))


def plain_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, its words one space apart. Comment lines are left out."""
    lines = _LINE_BREAK.split(unicodedata.normalize("NFKC", text).translate(_PLAIN))
    if not lines[-1]:
        lines.pop()  # the final newline ends a line and does not begin one
    for number, line in enumerate(lines, 1):
        content, comment_mark, _ = line.partition("#")
        content = " ".join(content.split())
        if content or not comment_mark:
            yield number, content
