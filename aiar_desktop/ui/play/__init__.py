"""The panels that stand on the table."""
