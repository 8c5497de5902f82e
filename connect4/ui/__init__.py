"""What all screens share: the shell, routes, the state loop, the board and the dialogs."""
