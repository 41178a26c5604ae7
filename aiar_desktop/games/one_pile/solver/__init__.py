"""The exact solvers of the one-pile games."""
