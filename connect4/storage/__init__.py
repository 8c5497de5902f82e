"""Everything that is kept on the device: see docs/saves.md."""
