"""Undo what editors, keyboards and spreadsheets do to a plain text file."""

import codecs
import re
import unicodedata
from collections.abc import Iterator

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_LINE_BREAK = re.compile(r"\r*\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\x1a]")
_SEPARATOR = re.compile(r"[\s,;|\"'\u2018\u2019\u201c\u201d]+")
_DASH = re.compile(r"[\u2010-\u2015\u2212]")


def decode(data: bytes) -> str:
    """Text from bytes in any encoding that Notepad offers."""
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    # UTF-16 without its mark: every other byte of Latin text is zero.
    for high_bytes, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if high_bytes.count(0) > len(data) / 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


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
