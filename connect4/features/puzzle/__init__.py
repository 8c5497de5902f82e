"""One puzzle."""
