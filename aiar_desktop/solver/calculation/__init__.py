"""The solver and the coach of Calculation."""
