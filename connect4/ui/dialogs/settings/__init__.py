"""The settings dialog, with Export and Import."""
