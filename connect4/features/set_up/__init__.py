"""Any position, by placing its discs, as when copying a real board."""
