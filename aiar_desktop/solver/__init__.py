"""Exact answers about a position, and the review of a played game."""

__all__: list[str] = []  # private: see docs/library.md
