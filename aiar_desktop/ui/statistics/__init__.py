"""The Statistics window."""
