"""Every game and study in one list, with a search and filters."""
