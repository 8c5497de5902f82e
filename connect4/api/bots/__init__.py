"""Other people's bots: how they are found, run, timed and kept apart."""
