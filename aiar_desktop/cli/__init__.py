"""Argument parsing and start-up."""

__all__: list[str] = []  # private: see docs/library.md
