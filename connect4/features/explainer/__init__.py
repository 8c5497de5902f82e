"""The page "How the AI works": `experiments` works out what is shown, and `chapters` shows it."""
