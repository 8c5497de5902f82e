"""Chapter 3: move ordering."""
