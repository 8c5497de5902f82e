"""Runs a tournament, going on from any interrupted one, and prints its standings."""

import json
from dataclasses import asdict
from pathlib import Path

from connect4.api import matches
from connect4.api.bots.time_limit import Limit
from connect4.api.tournament import entries, running, standings
from connect4.api.tournament.organiser import Organiser
from connect4.api.tournament.tasks import Rules
from connect4.cli.each_game import tell
from connect4.cli.tournament import files
from connect4.cli.tournament.journal import Journal, folder_for


def run(
    players: list[str],
    games: int,
    jobs: int,
    seed: int | None,
    time_limit: Limit,
    openings: bool | None,
    out: Path | None,
    as_json: bool,
) -> None:
    taking_part = entries.gather(players)
    if out:
        files.check(out)
    folder = folder_for(players, out)
    seed = matches.chosen_seed(Journal.earlier_seed(folder) if seed is None else seed)
    organiser = Organiser(taking_part, Rules(games, seed, time_limit, openings, bool(out)))
    journal = Journal(folder, organiser)
    if done := journal.count():
        tell(
            f"going on from an interrupted run, with {done} of {organiser.tasks_left} matches done"
        )
    try:
        running.run(organiser, jobs, journal)
    except KeyboardInterrupt:
        tell("interrupted: run the same command to go on")
        raise
    result = standings.result(organiser)
    if out:
        files.write(out, result, organiser)
    if as_json:
        rows = [asdict(each) for each in result.standings]
        print(json.dumps({"standings": rows, "seed": seed, "repeats": result.repeats}))
    else:
        print(f"{len(taking_part)} players, {games} games a pair, with seed {seed}\n{result}")
    if out:
        tell(f"the page for the class is {out / files.PAGE}")
    journal.remove()
