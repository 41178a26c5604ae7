"""The odds of Golf and Tri Peaks: a search over the next few cards, on a learned value."""
