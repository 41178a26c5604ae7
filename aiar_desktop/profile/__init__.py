"""Settings, saved games and statistics, in per-user directories."""

__all__: list[str] = []  # private: see docs/library.md
