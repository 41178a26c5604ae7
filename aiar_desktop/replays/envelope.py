"""A replay code as text that survives chat and mail: `golf-replay-` and then letters and digits.

Those are base 32 for the payload's length, a checksum of the name and the payload, and the payload.
"""

import re
import unicodedata
from base64 import b32decode, b32encode
from zlib import crc32

from aiar_desktop.engine.phrases import Phrase, PhrasedError
from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES

LONGEST_MESSAGE = 64 * 1024
DAMAGED = Phrase("the replay code is damaged: ask for it again")

_MARK = "-replay-"
_LENGTH, _CHECKSUM = 2, 4
"""In bytes."""
_ADDED_ON_THE_WAY = re.compile(r"[\s>|=\xad\u200b-\u200f\u2060\ufeff]")
"""By wrapping a line, and by quoting it."""
_DASH = re.compile(r"[\u2010-\u2015\u2212]")


def sealed(rules: Rules, payload: bytes) -> str:
    name = _name(rules)
    data = len(payload).to_bytes(_LENGTH) + _checksum(name, payload) + payload
    return name + _MARK + b32encode(data).decode().rstrip("=").lower()


def holds_code(message: str) -> bool:
    """Whether the message has something that looks like a code, sound or not."""
    return _MARK in _mended(message[:LONGEST_MESSAGE])


def opened(message: str) -> tuple[Rules, bytes]:
    """The first sound code in a friend's message. Raises PhrasedError."""
    if len(message) > LONGEST_MESSAGE:
        size = LONGEST_MESSAGE // 1024
        raise PhrasedError(Phrase("too long to be a replay code (over {size} KiB)", size=size))
    text = _mended(message)
    if _MARK not in text:
        raise PhrasedError(Phrase("no replay code found: one looks like golf-replay-aapx…"))
    every = (rules.with_variant(v) for rules in RULES.values() for v in ("", *rules.variants))
    named = {_name(rules): rules for rules in every}
    fault = PhrasedError(Phrase("the replay code does not begin with the name of a known game"))
    # Words such as "golf - replay -" look like the start of a code too.
    for found in re.finditer(f"({'|'.join(named)}){_MARK}", text):
        try:
            return named[found[1]], _payload(found[1], text[found.end() :])
        except PhrasedError as error:
            fault = error
    raise fault


def _payload(name: str, after: str) -> bytes:
    # Words that follow the code have been joined to it, so only its length says where it ends.
    letters = re.split("[^a-z2-7]", after, maxsplit=1)[0]
    size = _LENGTH + _CHECKSUM + int.from_bytes(_decoded(letters, _LENGTH))
    data = _decoded(letters, size)
    if len(data) < size:
        raise PhrasedError(Phrase("the replay code is cut off or damaged: ask for all of it again"))
    payload = data[_LENGTH + _CHECKSUM :]
    if data[_LENGTH : _LENGTH + _CHECKSUM] != _checksum(name, payload):
        raise PhrasedError(DAMAGED)
    return payload


def _name(rules: Rules) -> str:
    return f"{rules.name}-{rules.variant}" if rules.variant else rules.name


def _checksum(name: str, payload: bytes) -> bytes:
    return crc32(name.encode() + payload).to_bytes(_CHECKSUM)


def _mended(message: str) -> str:
    text = unicodedata.normalize("NFKC", message).lower()
    return _DASH.sub("-", _ADDED_ON_THE_WAY.sub("", text))


def _decoded(letters: str, size: int) -> bytes:
    """The first so many bytes, or as many as there are."""
    whole_blocks = letters.upper() + "A" * (-len(letters) % 8)
    return b32decode(whole_blocks)[: min(size, len(letters) * 5 // 8)]
