"""Bots play one run from start to end."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from components.run import RunSettings, Summary
from components.scene import Scene
from game.bots import make_bot
from game.content import Library, load
from game.match import Match
from game.replay.recorder import Recorder


@dataclass(frozen=True, slots=True, kw_only=True)
class Trial:
    """Everything that decides a run by bots. It is small, so that it can be sent to another process."""

    settings: RunSettings
    bot: str = "skilled"
    max_ticks: int
    mods: tuple[Path, ...] = ()
    record: Path | None = None


@dataclass(frozen=True, slots=True)
class Played:
    """How a trial went."""

    summary: Summary
    state_hash: str

    @property
    def result(self) -> str:
        return self.summary.result or "timeout"


@cache
def library_for(mods: tuple[Path, ...], level: str) -> Library:
    """Content is loaded once a process, however many runs use it."""
    return load(mods, level)


class Playthrough:
    """A match with a bot in each seat."""

    def __init__(self, trial: Trial, match: Match, recorder: Recorder | None = None) -> None:
        self.match = match
        self.tick = 0
        self._max_ticks = trial.max_ticks
        self._recorder = recorder
        self._bots = [
            (seat, make_bot(trial.bot, seat, trial.settings.seed))
            for seat, occupant in enumerate(trial.settings.party)
            if occupant
        ]

    def __iter__(self) -> Iterator[Scene]:
        """Play on, a tick for each Scene, until the run ends or its time is up."""
        scene = self.match.scene
        while scene.result is None and scene.tick < self._max_ticks:
            commands = {seat: bot.command(scene) for seat, bot in self._bots}
            scene = self.match.step(commands)
            self.tick = scene.tick
            if self._recorder:
                self._recorder.record(commands, scene)
            yield scene


@contextmanager
def playthrough(trial: Trial) -> Iterator[Playthrough]:
    """Set a trial up. Its replay, if it has one, is saved however it ends."""
    library = library_for(trial.mods, trial.settings.level)
    with Match(trial.settings, library.content) as match:
        if trial.record is None:
            yield Playthrough(trial, match)
            return
        recorder = Recorder(match, library)
        try:
            yield Playthrough(trial, match, recorder)
        finally:
            recorder.save(trial.record)


def play(trial: Trial) -> Played:
    with playthrough(trial) as run:
        for _ in run:
            pass
        return Played(run.match.summary(), run.match.state_hash())
