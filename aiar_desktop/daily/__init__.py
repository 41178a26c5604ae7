"""The Daily Challenge: the deal of a date, and checking and ranking a result."""

__all__: list[str] = []  # private: see docs/library.md
