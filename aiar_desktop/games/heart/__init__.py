"""Heart to Heart: pairs of one rank are taken from a heart of cards and from a stock."""
