"""The cards on the table: their pictures, places, motion and input."""
