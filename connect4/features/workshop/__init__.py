"""Write a bot, and run it in a worker of its own: against the person, an opponent or the ladder."""
