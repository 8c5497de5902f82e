"""The dialog that copies a position or a study."""
