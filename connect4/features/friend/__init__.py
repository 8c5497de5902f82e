"""A game with a friend, played online or by sending links."""
