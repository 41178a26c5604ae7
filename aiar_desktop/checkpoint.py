"""How long work on another thread is stopped."""

from collections.abc import Callable

Checkpoint = Callable[[], None]
"""Called every few milliseconds. It may raise to end the work."""


def carry_on() -> None:
    """The checkpoint of work that nobody will cancel."""
