"""Giving freed memory back to the system."""

import ctypes
import sys


def give_back() -> None:
    """glibc otherwise keeps the most that any search has needed, some 15 MB, for good."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
