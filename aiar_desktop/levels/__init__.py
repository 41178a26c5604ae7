"""Deal codes, the catalogues behind them, and measures of how hard a deal is."""

__all__: list[str] = []  # private: see docs/library.md
