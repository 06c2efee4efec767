"""Measures how long fights last and how many hostile shots are in the air, in runs played by bots.

Run it as `python -m scripts.measure_fights sanctum descent --runs 3`. Fights with a boss are left out,
and so are the few enemies on a crossing between floors.
"""

import argparse
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from components.command import Occupant
from components.events import Died, ObjectiveChanged
from components.run import RunSettings
from components.scene import Scene, ShotRow
from components.units import NO_SEAT, TICK_RATE, ticks
from game.headless.playthrough import RunSpec, library_for, playthrough

MAX_RUN_TICKS = ticks(45 * 60)


@dataclass
class Fight:
    """One fight, from its barriers shutting to their opening."""

    name: str
    objective: str = ""
    """Its kind and how it ended, if it had one."""
    has_boss: bool = False
    is_won: bool = False
    shots: list[int] = field(default_factory=list)
    """The hostile shots in the air on each tick."""
    deaths: list[str] = field(default_factory=list)
    """The cause of each knight's death."""

    @property
    def seconds(self) -> float:
        return len(self.shots) / TICK_RATE


def fights_in(scenes: Iterable[Scene]) -> list[Fight]:
    fights: list[Fight] = []
    fight = None
    for scene in scenes:
        hud = scene.hud
        if hud.fighting and fight is None:
            fights.append(fight := Fight(f"{scene.terrain.name}: {hud.zone}"))
        if fight is None:
            continue
        fight.has_boss |= hud.boss is not None
        fight.shots.append(int(np.count_nonzero(scene.shots.table[ShotRow.HOSTILE])))
        for event in scene.events:
            if isinstance(event, Died) and event.seat != NO_SEAT:
                fight.deaths.append(event.cause)
            elif isinstance(event, ObjectiveChanged):
                fight.objective = f"{event.objective} {event.state}"
        if not hud.fighting:
            fight.is_won, fight = True, None
    return fights


def summary(fights: list[Fight]) -> str:
    ordinary = [fight for fight in fights if not fight.has_boss]
    lengths = [fight.seconds for fight in ordinary if fight.is_won]
    if not lengths:
        return "no fight without a boss was won"
    shots = np.concatenate([fight.shots for fight in ordinary])
    low, median, high = np.percentile(shots, (10, 50, 90))
    shortest, usual, longest = np.percentile(lengths, (0, 50, 100))
    causes = Counter(cause for fight in fights for cause in fight.deaths)
    return (
        f"hostile shots: 10th percentile {low:.0f}, median {median:.0f}, 90th percentile {high:.0f}, "
        f"none for {np.mean(shots == 0):.0%} of the time\n"
        f"{len(lengths)} fights won: {shortest:.0f} to {longest:.0f} s, median {usual:.0f} s, "
        f"{sum(30 <= length <= 60 for length in lengths)} of them between 30 and 60 s\n"
        f"deaths, bosses included: {', '.join(f'{cause} {count}' for cause, count in causes.most_common())}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the length and the density of fights.")
    parser.add_argument("levels", nargs="+", metavar="LEVEL")
    parser.add_argument("--difficulty", default="medium")
    parser.add_argument("--players", type=int, default=1)
    parser.add_argument("--bot", default="skilled")
    parser.add_argument("--seed", type=int, default=1, help="the first run's seed")
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--each", action="store_true", help="also print a line for each fight")
    options = parser.parse_args()
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(options.players))
    for level in options.levels:
        every_fight = []
        for seed in range(options.seed, options.seed + options.runs):
            settings = RunSettings(level=level, party=party, difficulty=options.difficulty, seed=seed)
            with playthrough(RunSpec(settings=settings, bot=options.bot, max_ticks=MAX_RUN_TICKS)) as run:
                crossings = library_for((), level).content.crossings
                fights = fights_in(scene for scene in run if scene.terrain.name not in crossings)
                minutes, seconds = divmod(run.tick // TICK_RATE, 60)
                print(
                    f"{level}, seed {seed}: {run.match.scene.result or 'timeout'} at {minutes}:{seconds:02}"
                )
            for fight in fights if options.each else ():
                notes = ", ".join(filter(None, [fight.objective, *fight.deaths]))
                print(f"  {fight.name}: {fight.seconds:.0f} s, median {np.median(fight.shots):.0f}  {notes}")
            every_fight += fights
        print(summary(every_fight))


if __name__ == "__main__":
    main()
