"""The place Friends: the games with friends, and whose move it is."""
