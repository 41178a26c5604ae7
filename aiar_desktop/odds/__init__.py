"""The best move on what can be seen, in games with hidden cards."""

__all__: list[str] = []  # private: see docs/library.md
