"""How the command line reports bad input."""

import sys

BAD_INPUT = 2


class BadInputError(Exception):
    """Its text is one line that names the cause."""


def complain(message: str) -> int:
    """Print one line on standard error, and return the exit status that goes with it."""
    if sys.stderr:
        print(f"aiar: {' '.join(message.splitlines())}", file=sys.stderr)
    return BAD_INPUT
