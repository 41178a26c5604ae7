"""What makes the files in resources/: catalogues, puzzles and weights. It is not installed."""
