"""Colours, icons, and pictures of cards and cloth."""
