"""How far the AI looked for a move where that was less than usual, as on a slow device.

It says something of this device and not of the game, so it is no part of a game or a backup.
"""

from connect4.players.local_game import LocalGame
from connect4.storage.store import Store

KEY = "depths"  # a line for each of the latest: the game's id, its moves and the depth
MOST = 100


def keep(store: Store, local: LocalGame, depth: int) -> None:
    """Note the depth of the game's last move, if it is known (not 0) and less than usual."""
    opponent = local.seats.opponent
    if opponent and 0 < depth < (opponent.search_depth or 0) and depth != find(store, local):
        lines = [f"{_name(local)} {depth}", *(store.get(KEY) or "").splitlines()]
        store.put(KEY, "\n".join(lines[:MOST]))


def find(store: Store, local: LocalGame) -> int:
    """Return the depth that was noted for the game's last move, or 0."""
    for line in (store.get(KEY) or "").splitlines():
        name, _, depth = line.rpartition(" ")
        if name == _name(local) and depth.isdecimal():
            return int(depth)
    return 0


def _name(local: LocalGame) -> str:
    return f"{local.id} {local.game}"
