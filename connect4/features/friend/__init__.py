"""A game with a friend, played by sending links."""
