"""The dialog that shows what takes the room, and removes an import."""
