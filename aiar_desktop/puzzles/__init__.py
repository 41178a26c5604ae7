"""Rated endgames, and the tiny positions of the lesson."""

__all__: list[str] = []  # private: see docs/library.md
