"""Building the levels of Heart to Heart."""
