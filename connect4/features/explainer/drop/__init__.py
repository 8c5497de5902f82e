"""Chapter 4: the drop."""
