"""How games are named and summed up, on every screen that shows them."""
