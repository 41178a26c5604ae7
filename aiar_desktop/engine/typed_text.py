"""Undo what editors, keyboards and spreadsheets do to a plain text file."""

import json
import re
import unicodedata
from collections.abc import Iterator

SEPARATORS = ",;|"
"""People and spreadsheets put these between cards."""

_INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff\x1a"
_QUOTES = "\"'\u2018\u2019\u201c\u201d"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_ODD_BREAKS = "\x85\u2028\u2029"
_PLAIN = str.maketrans(
    dict.fromkeys(_INVISIBLE, "")
    | dict.fromkeys(_QUOTES + "\N{REPLACEMENT CHARACTER}", " ")
    | dict.fromkeys(_DASHES, "-")
    | dict.fromkeys(_ODD_BREAKS, "\n")
)
_LINE_BREAK = re.compile(r"\r*\n|\r")


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16. A byte of any other encoding spoils only its own letter."""
    return data.decode(json.detect_encoding(data), errors="replace")


def plain_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number. Comments, and lines that hold only a comment, are left out."""
    lines = _LINE_BREAK.split(unicodedata.normalize("NFKC", text).translate(_PLAIN))
    if not lines[-1]:
        lines.pop()  # the final newline ends a line and does not begin one
    for number, line in enumerate(lines, 1):
        content, comment_mark, _ = line.partition("#")
        if spaced(content) or not comment_mark:
            yield number, content


def spaced(line: str) -> str:
    """Its words, one space apart."""
    return " ".join(re.sub(f"[{SEPARATORS}]", " ", line).split())
