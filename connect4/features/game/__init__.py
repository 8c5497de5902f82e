"""A game against the AI, or between two people on one device."""
