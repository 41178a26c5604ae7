"""Many small numbers in one large one, each taking only the room that its limit needs."""

from collections.abc import Sequence


def packed(digits: Sequence[tuple[int, int]]) -> bytes:
    """Each digit comes with its limit, which it is below."""
    number = 0
    for digit, limit in reversed(digits):
        number = number * limit + digit
    return number.to_bytes((number.bit_length() + 7) // 8)


class Unpacker:
    """Gives the digits back in order, to a reader that knows each one's limit."""

    def __init__(self, data: bytes) -> None:
        self.rest = int.from_bytes(data)

    def below(self, limit: int) -> int:
        self.rest, digit = divmod(self.rest, limit)
        return digit
