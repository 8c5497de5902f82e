"""The page around the screens: which one is up, the history, and the notices."""
