"""The solver and the coach of Accordion."""
