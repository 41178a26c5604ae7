"""QObjects that wrap the layers beneath and announce changes by signals."""

__all__: list[str] = []  # private: see docs/library.md
