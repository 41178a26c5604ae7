"""What the saved games add up to. Nothing here is stored, but for the solver's findings."""
