"""The person's totals, and the reports on their latest games."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from connect4.features.you.tasks import GameReport, Played, ReportOn
from connect4.players.glicko import Rating
from connect4.storage.summary import Overview
from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class You(State):
    overview: Overview = field(default_factory=Overview)
    rating: Rating | None = None  # until the history is first read
    finished: int = 0  # games
    progress: float | None = None  # while the history is being brought up to date
    recent: tuple[Played, ...] = ()  # against an opponent and without help, the newest first
    reports: Mapping[Played, GameReport] = field(default_factory=dict)

    @property
    def task(self) -> ReportOn | None:
        return ReportOn(self.recent) if self.recent else None

    @property
    def reported(self) -> list[GameReport]:
        """The reports that have come, the oldest game first."""
        return [self.reports[each] for each in reversed(self.recent) if each in self.reports]

    def receive(self, answer: GameReport) -> You:
        return replace(self, reports={**self.reports, answer.played: answer})
