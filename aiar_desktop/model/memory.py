"""Giving freed memory back to the system."""

import sys


def give_back() -> None:
    """glibc otherwise keeps the most that any search has needed, some 15 MB, for good."""
    import ctypes  # not needed for start-up

    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
