"""Play many kinds of run, and check on every tick that nothing is broken or stuck."""

import traceback
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from components.command import Occupant
from components.events import BoardEntered, Died, MatchEnded, QuestAdvanced, ZoneCleared
from components.run import RunSettings
from components.units import SEAT_COUNT, TICK_RATE, ticks
from game.trials.playthrough import Playthrough, Trial, playthrough

BOTS = ("skilled", "random", "novice", "idle")
AIMLESS = ("idle", "random")
"""Bots that may never meet an enemy, so that they cannot be said to stall."""
AIMLESS_TICKS = ticks(60)
STALL_TICKS = ticks(180)
"""How long a bot that is trying may go without a death, a cleared zone, a quest step or a new board."""
PROGRESS = (Died, ZoneCleared, QuestAdvanced, BoardEntered)


@dataclass(frozen=True, slots=True)
class Soaked:
    """How a checked run went."""

    trial: Trial
    ticks: int
    fault: str
    """Empty if there was none."""


def soak_trials(
    levels: Sequence[str], difficulties: Sequence[str], seeds: range, max_ticks: int
) -> list[Trial]:
    """Each level with each bot in turn. A run's seed decides its difficulty, party and director."""
    trials = []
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
        most = min(max_ticks, AIMLESS_TICKS) if bot in AIMLESS else max_ticks
        trials.append(Trial(settings=settings, bot=bot, max_ticks=most))
    return trials


def soak(trial: Trial) -> Soaked:
    """Play a trial until it ends or goes wrong."""
    run = None
    try:
        with playthrough(trial) as run:
            return Soaked(trial, *_watch(run, may_wander=trial.bot in AIMLESS))
    except Exception:
        return Soaked(trial, run.tick if run else 0, f"crashed:\n{traceback.format_exc()}")


def keep_replay(failure: Soaked, folder: Path) -> Path | None:
    """Play a failed run again, recording it this time. None if it fails before it can begin."""
    path = folder / f"soak-{failure.trial.settings.seed}.replay"
    soak(replace(failure.trial, record=path))
    return path if path.exists() else None


def _watch(run: Playthrough, *, may_wander: bool) -> tuple[int, str]:
    progressed_at = endings = 0
    for scene in run:
        if broken := run.match.violations():
            return scene.tick, "; ".join(broken)
        for event in scene.events:
            endings += isinstance(event, MatchEnded)
            if isinstance(event, PROGRESS):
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
    return run.tick, ""
