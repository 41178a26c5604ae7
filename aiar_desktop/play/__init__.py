"""The play state and the commands on it. What counts, consent and the clock are decided here."""

__all__: list[str] = []  # private: see docs/library.md
