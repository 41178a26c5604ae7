"""The screen for choosing puzzles."""
