"""The Daily Challenge screen."""
