"""Play many kinds of run, and check on every tick that nothing is broken or stuck."""

import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import numpy as np

from components.command import Occupant
from components.events import BoardEntered, Died, LivesChanged, MatchEnded, QuestAdvanced, ZoneCleared
from components.run import RunSettings
from components.scene import Scene
from components.units import HOUR, NO_SEAT, SEAT_COUNT, TICK_RATE, ticks
from game.headless.playthrough import Playthrough, RunSpec, playthrough

BOTS = ("skilled", "random", "novice", "idle")
AIMLESS = ("idle", "random")
"""Bots that may never meet an enemy, so that they cannot be said to stall."""
AIMLESS_TICKS = ticks(60)
STALL_TICKS = ticks(180)
"""How long a bot that is trying may go without a kill, a cleared zone, a quest step or a new board."""
PROGRESS = (ZoneCleared, QuestAdvanced, BoardEntered)
ENDLESS_TICKS = HOUR
MAX_SOAK_KILLS = 15
MAX_SOAK_SECONDS = 180
"""The limits of a versus match, which are low so that matches end in each way."""


@dataclass(frozen=True, slots=True)
class SoakResult:
    """How a checked run went."""

    spec: RunSpec
    ticks: int
    fault: str
    """What went wrong, or an empty string."""
    ended: bool = False


def soak_specs(
    levels: Sequence[str], difficulties: Sequence[str], seeds: range, max_ticks: int
) -> list[RunSpec]:
    """Each level with each bot in turn. A run's seed decides its difficulty, party and director."""
    specs = []
    for number in seeds:
        roll = Random(number).random
        bot = BOTS[number // len(levels) % len(BOTS)]
        settings = RunSettings(
            level=levels[number % len(levels)],
            party=tuple(Occupant(colour=seat, bot=True) for seat in range(1 + int(roll() * SEAT_COUNT))),
            difficulty=difficulties[int(roll() * len(difficulties))],
            dynamic=roll() < 0.5,
            seed=number,
        )
        limit = min(max_ticks, AIMLESS_TICKS) if bot in AIMLESS else max_ticks
        specs.append(RunSpec(settings=settings, bot=bot, max_ticks=limit))
    return specs


def versus_specs(mode: str, seats: Mapping[str, int], seeds: range, max_ticks: int) -> list[RunSpec]:
    """Each arena, given with its seats, with each bot in turn. A seed decides the party and the limits."""
    specs, levels = [], list(seats)
    for number in seeds:
        roll = Random(number).random
        level, bot = levels[number % len(levels)], BOTS[number // len(levels) % len(BOTS)]
        players = 2 + int(roll() * (seats[level] - 1))
        settings = RunSettings(
            mode=mode,
            level=level,
            party=tuple(Occupant(colour=seat, bot=True) for seat in range(players)),
            kill_limit=1 + int(roll() * MAX_SOAK_KILLS),
            time_limit=1 + int(roll() * MAX_SOAK_SECONDS),
            seed=number,
        )
        limit = min(max_ticks, AIMLESS_TICKS) if bot in AIMLESS else max_ticks
        specs.append(RunSpec(settings=settings, bot=bot, max_ticks=limit))
    return specs


def soak(spec: RunSpec) -> SoakResult:
    """Play a run until it ends or goes wrong."""
    run = None
    try:
        # A bullet with a NaN is removed before the invariants are checked, so make numpy raise at once.
        with np.errstate(invalid="raise"), playthrough(spec) as run:
            tick, fault = _check_every_tick(run, may_wander=spec.bot in AIMLESS)
            return SoakResult(spec, tick, fault, ended=run.match.result is not None)
    except Exception:
        return SoakResult(spec, run.tick if run else 0, f"crashed:\n{traceback.format_exc()}")


def keep_replay(failure: SoakResult, folder: Path) -> Path | None:
    """Play a failed run again, recording it this time. None if it fails before it can begin."""
    path = folder / f"soak-{failure.spec.settings.seed}.replay"
    soak(replace(failure.spec, record=path))
    return path if path.is_file() else None


def _check_every_tick(run: Playthrough, *, may_wander: bool) -> tuple[int, str]:
    progressed_at = endings = 0
    lives = run.match.scene.hud.lives
    for scene in run:
        if broken := run.match.violations():
            return scene.tick, "; ".join(broken)
        if scene.hud.lives != (lives := _lives_after(scene, lives)):
            return scene.tick, f"the party has {scene.hud.lives} lives, and its deaths leave {lives}"
        for event in scene.events:
            endings += isinstance(event, MatchEnded)
            if isinstance(event, PROGRESS) or (
                isinstance(event, Died) and (event.seat == NO_SEAT or scene.hud.versus)
            ):
                progressed_at = scene.tick
        if scene.tick > progressed_at + STALL_TICKS and not may_wander:
            return scene.tick, f"stalled: nothing has happened for {STALL_TICKS // TICK_RATE} s"
    if run.match.result:
        for _ in range(TICK_RATE):
            endings += sum(isinstance(event, MatchEnded) for event in run.match.step({}).events)
        if broken := run.match.violations():
            return run.tick, "after the end: " + "; ".join(broken)
        if endings != 1:
            return run.tick, f"the match ended {endings} times"
    elif run.tick >= ENDLESS_TICKS:
        return run.tick, "stalled: it has not ended in an hour"
    return run.tick, ""


def _lives_after(scene: Scene, lives: int) -> int:
    """The lives that should be left, counted from the deaths so as to check the game's own count."""
    gained = sum(max(0, event.change) for event in scene.events if isinstance(event, LivesChanged))
    died = sum(isinstance(event, Died) and event.seat != NO_SEAT for event in scene.events)
    return max(0, lives + gained - (0 if scene.hud.practice else died))
