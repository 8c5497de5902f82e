"""The `tournament` command, with what it keeps while it runs and the files that it writes."""
