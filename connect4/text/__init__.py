"""Games as text. docs/reference.md lists the forms, and `reader` is the way in."""
