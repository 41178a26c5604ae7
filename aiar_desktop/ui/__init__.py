"""The window, the table and the dialogs."""

__all__: list[str] = []  # private: see docs/library.md
