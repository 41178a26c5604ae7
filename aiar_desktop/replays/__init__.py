"""A played game as a short code, and what two games of one deal have in common."""

__all__: list[str] = []  # private: see docs/library.md
