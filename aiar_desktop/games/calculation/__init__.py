"""Calculation: four foundations that count in different steps, and four waste piles."""
