"""The fair hint of Calculation."""
