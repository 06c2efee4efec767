"""Bots play one run from start to end."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from components.command import Command
from components.run import RunSettings, Summary
from components.scene import Scene
from game.bots import make_bot
from game.content import Library, load
from game.headless.replay_saving import saving_replay
from game.match import Match
from game.registry import COMPONENTS
from game.replay.recorder import Recorder


@dataclass(frozen=True, slots=True, kw_only=True)
class RunSpec:
    """Everything that decides a run by bots. It is small, so that it can be sent to another process."""

    settings: RunSettings
    bot: str = "skilled"
    """A name, or several with commas between, which go by seat and repeat."""
    max_ticks: int
    mods: tuple[Path, ...] = ()
    record: Path | None = None


@dataclass(frozen=True, slots=True)
class RunResult:
    """How a run ended."""

    summary: Summary
    state_hash: str

    @property
    def result(self) -> str:
        return self.summary.result or "timeout"


def library_for(mods: tuple[Path, ...], level: str) -> Library:
    """Content is loaded once a process, however many runs use it."""
    return _load_once(mods, level, tuple(COMPONENTS.values()))


def bot_names(bot: str) -> list[str]:
    """The names in `RunSpec.bot`."""
    return [name.strip() for name in bot.split(",")]


@cache
def _load_once(mods: tuple[Path, ...], level: str, components: tuple[type, ...]) -> Library:
    """`components` is part of the key because plugins change what the same files mean."""
    return load(mods, level)


class Playthrough:
    """A match with a bot in each seat."""

    def __init__(self, spec: RunSpec, match: Match, recorder: Recorder | None = None) -> None:
        self.match = match
        self.tick = 0
        self._max_ticks = spec.max_ticks
        self._recorder = recorder
        names = bot_names(spec.bot)
        self.bots = {
            seat: make_bot(names[seat % len(names)], seat, spec.settings.seed)
            for seat, occupant in enumerate(spec.settings.party)
            if occupant
        }

    def __iter__(self) -> Iterator[Scene]:
        """Play on, a tick for each Scene, until the run ends or its time is up."""
        while self.match.scene.result is None and self.tick < self._max_ticks:
            yield self.step(self.commands())

    def commands(self) -> dict[int, Command]:
        """What the bots in the seats that are in use do next."""
        scene = self.match.scene
        return {view.seat: self.bots[view.seat].command(scene) for view in scene.seats}

    def step(self, commands: Mapping[int, Command]) -> Scene:
        """Play and record one tick."""
        scene = self.match.step(commands)
        self.tick = scene.tick
        if self._recorder:
            self._recorder.record(commands, scene)
        return scene


@contextmanager
def playthrough(spec: RunSpec) -> Iterator[Playthrough]:
    """Set a run up. If it is being recorded, the replay is saved even after an error."""
    library = library_for(spec.mods, spec.settings.level)
    with Match(spec.settings, library.content) as match:
        recorder = Recorder(match, library) if spec.record else None
        with saving_replay(recorder, spec.record):
            yield Playthrough(spec, match, recorder)


def play(spec: RunSpec) -> RunResult:
    with playthrough(spec) as run:
        for _ in run:
            pass
        return RunResult(run.match.summary(), run.match.state_hash())
