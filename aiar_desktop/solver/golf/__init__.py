"""The search for Golf."""
