"""The table and the words of Calculation."""
