"""The public functions, which `connect4` exports. docs/library.md describes them."""
