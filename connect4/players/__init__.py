"""Who can play, and a game between two of them."""
