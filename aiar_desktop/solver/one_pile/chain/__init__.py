"""The search for games that are one chain of cards, with no stock."""
