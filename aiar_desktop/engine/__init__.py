"""Cards, rules, positions, games, deals and board text."""

__all__: list[str] = []  # private: see docs/library.md
