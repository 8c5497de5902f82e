"""The engine's inner loops: ordinary Python that is also translated to WebAssembly.

    search      answers "is the score at least this?"
    tactics     threats, and the moves that do not lose at once
    short_wins  answers it for a win that is only a few moves away
    follow_up   proves a draw or a win without searching, by pairing up the free cells
    table       remembers what has been proved
    ordering    guesses which move to try first
    questions   says what to ask next, to find an exact score
    batch       finds the scores of many positions in one call
    rollouts    plays random games, and needs no search

`search`, `batch` and `rollouts` are each translated to a module of their own.

A position is two bitboards, laid out as in `connect4.rules.bitboard`: `mover`, the discs of the
side to move, and `occupied`, those of both sides. A move is the bit of the cell that it fills.

A score is from the view of the side to move: 0 for a draw, else 22 minus the number of discs that
the winner has played when the game ends, negative for a loss. So with `free` cells left, winning
with this move scores `(free + 1) // 2`, and losing to the reply scores `-(free // 2)`.

Everything here keeps to the subset that `connect4.wasm` translates.
"""
