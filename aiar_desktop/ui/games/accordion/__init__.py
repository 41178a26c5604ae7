"""Accordion on the table."""
