"""The search for Tri Peaks."""
