"""Accordion: one snake of piles that fold onto each other."""
