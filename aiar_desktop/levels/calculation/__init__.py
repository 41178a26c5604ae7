"""How the levels of Calculation are built."""
