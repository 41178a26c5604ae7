"""Grading deals, and building and reading the Easy and Hard catalogues."""

__all__: list[str] = []  # private: see docs/library.md
