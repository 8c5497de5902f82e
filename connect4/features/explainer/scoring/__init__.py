"""Chapter 2: scoring a position."""
