"""The leaderboard service. It needs the server extra."""

__all__: list[str] = []  # private: see docs/library.md
