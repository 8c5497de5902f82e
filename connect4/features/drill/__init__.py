"""One line of a repertoire: shown, asked for, and played on to the end."""
