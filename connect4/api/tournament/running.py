"""Runs a tournament's tasks, here or in other processes."""

import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from contextlib import closing
from typing import Protocol, TypeAlias

from connect4.api import matches, progress
from connect4.api.bots import time_limit as limits
from connect4.api.bots.time_limit import Limit, Usual
from connect4.api.entrants import Entrant
from connect4.api.tournament import entries, standings
from connect4.api.tournament.organiser import Names, Organiser
from connect4.api.tournament.standings import TournamentResult
from connect4.api.tournament.tasks import Pairing, Rules, Trial

GAMES = 10  # for each pair

Done: TypeAlias = Generator[tuple[Names, Trial | Pairing], None, None]


class Journal(Protocol):
    """The results of tasks that were done earlier. An empty dictionary will do."""

    def get(self, names: Names, /) -> Trial | Pairing | None: ...

    def __setitem__(self, names: Names, result: Trial | Pairing, /) -> None: ...


def tournament(
    players: Iterable[Entrant] | str | os.PathLike[str],
    games: int = GAMES,
    seed: int | None = None,
    *,
    jobs: int = 1,
    time_limit: Limit = Usual.LIMIT,
    openings: bool | None = None,
) -> TournamentResult:
    """Plays `games` games between every two players, and returns the standings.

    A player is whatever `match` takes, or a folder of bots, each `NAME.py` or `NAME/bot.py`.
    """
    limits.check(time_limit)
    games, seed = matches.at_least_one(games, "games"), matches.chosen_seed(seed)
    rules = Rules(games, seed, time_limit, openings, with_grades=False)
    organiser = Organiser(entries.gather(players), rules)
    run(organiser, matches.at_least_one(jobs, "jobs"), {})
    return standings.result(organiser)


def run(organiser: Organiser, jobs: int, journal: Journal) -> None:
    """Do all of the organiser's tasks that are not in the journal, and add them to it."""
    done = _here(organiser, journal) if jobs == 1 else _spread(organiser, journal, jobs)
    with closing(done):
        for names, result in progress.counted(done, organiser.tasks_left, "matches"):
            journal[names] = result
            organiser.receive(names, result)


def _here(organiser: Organiser, journal: Journal) -> Done:
    while names := organiser.next_task():
        yield names, journal.get(names) or organiser.work(names)()


def _spread(organiser: Organiser, journal: Journal, jobs: int) -> Done:
    from connect4.processes.pool import Pool, first_done  # the browser has no processes

    running: dict[Future[Trial | Pairing], Names] = {}
    with Pool(jobs) as pool:
        while True:
            while len(running) < pool.size and (names := organiser.next_task()):
                work: Callable[[], Trial | Pairing] = organiser.work(names)
                if known := journal.get(names):
                    yield names, known
                elif any(organiser.entries[name].is_function for name in names):
                    yield names, work()
                else:
                    running[pool.submit(work)] = names
            if not running:
                return
            future = first_done(running)
            yield running.pop(future), future.result()
