"""`label` on a local Dask cluster, and tables as pandas really saves them."""

import sys

import pytest

import connect4
from connect4.text import files
from tests.support import random_game

pytestmark = pytest.mark.ecosystem

GAMES = [random_game(seed, 12 + seed % 9) for seed in range(300)]


def test_label_spreads_over_a_cluster():
    from distributed import Client, LocalCluster

    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 2}
    with LocalCluster(n_workers=2, **settings) as cluster, Client(cluster) as client:
        scores = connect4.label(GAMES, executor=client.get_executor())
        have_searched = client.run(lambda: "wasmtime" in sys.modules)
    assert list(have_searched.values()) == [True, True]
    assert scores.tolist() == [connect4.solve_columns(game) for game in GAMES]


@pytest.mark.parametrize(
    "options", [{}, {"index": False}, {"sep": ";", "decimal": ","}, {"sep": "\t"}]
)
def test_what_pandas_saves_is_read(options):
    import numpy as np
    import pandas as pd

    moves = pd.DataFrame({"who": ["Lee, Bo", None, "Ann"], "moves": [4455, None, 44]})
    boards = pd.DataFrame(
        np.array([connect4.Game("4455"), connect4.Game("44")], float).reshape(2, 42)
    )
    for table in moves, boards.assign(winner=[1, -1]):
        entries = files.entries(table.to_csv(**options).splitlines())
        grids = [files.read(each, False).game.grid for each in entries if not each.fault]
        assert grids == [connect4.Game("4455").grid, connect4.Game("44").grid]
    assert (
        connect4.label(boards.astype(int)).tolist()
        == connect4.label(pd.Series(["4455", "44"])).tolist()
    )
