"""The board: what it shows, how a disc falls, and how it is drawn."""
