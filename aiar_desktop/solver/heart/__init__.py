"""The solver and the coach of Heart to Heart."""
