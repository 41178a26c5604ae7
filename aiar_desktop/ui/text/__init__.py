"""Translation, and the words that every screen shares."""
