"""Who can play, and a match between two of them."""
