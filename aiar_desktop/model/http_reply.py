"""What came back from a server."""

from http import HTTPStatus
from typing import Any, NamedTuple

NO_ANSWER = 0


class Reply(NamedTuple):
    status: int = NO_ANSWER
    body: dict[str, Any] = {}  # noqa: RUF012  never changed
    """Empty unless it is a JSON object."""
    retry_after: float = 0
    """Seconds."""
    moved_to: str = ""

    @property
    def moved_for_good(self) -> bool:
        """After any other redirect, the old address is still the one to use."""
        return self.status in (HTTPStatus.MOVED_PERMANENTLY, HTTPStatus.PERMANENT_REDIRECT)
