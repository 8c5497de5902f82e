"""The page "How the AI works": a folder for each chapter, and `page` to start them."""
