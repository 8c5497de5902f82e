"""Moving everything to another device, and from it."""
