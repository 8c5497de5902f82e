"""The dialogs that any screen can open. Each folder brings its own markup and styles."""
