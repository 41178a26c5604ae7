"""Undo what editors, keyboards and spreadsheets do to a plain text file."""

import json
import re
import unicodedata
from collections.abc import Iterator
from math import inf

_LINE_BREAK = re.compile(r"\r*\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\x1a]")
_SEPARATOR = re.compile(r"[\s,;|\"'\u2018\u2019\u201c\u201d]+")
_DASH = re.compile(r"[\u2010-\u2015\u2212]")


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
    text = _DASH.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
    lines = _LINE_BREAK.split(text)
    if not lines[-1]:
        lines.pop()  # the final newline ends a line and does not begin one
    for number, line in enumerate(lines, 1):
        content, comment_mark, _ = line.partition("#")
        content = _SEPARATOR.sub(" ", content).strip()
        if content or not comment_mark:
            yield number, content
