"""Medals, trophies and badges."""
