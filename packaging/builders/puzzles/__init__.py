"""Finding, classing and rating puzzles. The app never imports this."""
