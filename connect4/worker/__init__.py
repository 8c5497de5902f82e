"""The web worker that runs the engine, and the page's way of talking to it."""
