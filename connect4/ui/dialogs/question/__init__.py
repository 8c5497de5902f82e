"""The dialog that asks before something is done that cannot be undone."""
