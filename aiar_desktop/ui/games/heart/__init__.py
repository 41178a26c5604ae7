"""How Heart to Heart looks and speaks."""
