"""What a review shows and says. It is loaded with the first review."""
