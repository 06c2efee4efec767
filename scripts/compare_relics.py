"""Find relics that are far too weak or too strong: `python -m scripts.compare_relics [BUILD ...]`.

A bot plays the start of a crowded fight with one build, and the damage that it deals is compared with what it
deals without one. It dodges as usual but cannot be hurt, so this says nothing about defensive relics.
"""

import argparse
from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from components.command import Occupant
from components.events import HitResolved
from components.level import Level, centre
from components.requests import RelicGrants
from components.run import RunSettings
from components.units import TICK_RATE, ticks
from game.content import load
from game.headless.playthrough import Playthrough, RunSpec
from game.match import Match
from scripts.find_safe_spots import only_fight
from systems.boards.setup import level_named
from systems.content import Content
from systems.physics.geometry import contains, distance

SECONDS = 15
OVERLAP = 0.6
"""High enough that the bot always has something to shoot."""


def trial_level(content: Content, seed: int) -> Level:
    """A plain fight from the Descent's first floor, without the luck of pickups and cards."""
    level = level_named(content, "descent", seed)
    fight = next(each for each in level.zones if each.reward and each.waves and each.objective == "none")
    fight = replace(fight, waves=fight.waves * 2, overlap=OVERLAP, reward="")
    start = min(fight.spawns, key=lambda spot: distance(spot, centre(fight.area)))
    props = tuple(each for each in level.props if not contains(fight.area, each.at))
    return replace(only_fight(level, fight), start=start, props=props, cards=False)


def damage_rate(content: Content, level: Level, settings: RunSettings, relics: Sequence[str]) -> float:
    """The damage that a bot deals in a second, from the first hit to the end of the trial."""
    content = replace(content, levels=ChainMap({"fight": level}, dict(content.levels)))
    with Match(replace(settings, level="fight"), content) as match:
        match.debug.set_invulnerable(True)
        match.enter()[RelicGrants] += [(0, name) for name in relics]
        hits = [
            (scene.tick, event.damage)
            for scene in Playthrough(RunSpec(settings=settings, max_ticks=ticks(SECONDS)), match)
            for event in scene.events
            if isinstance(event, HitResolved) and event.outcome == "landed"
        ]
        return sum(damage for _, damage in hits) * TICK_RATE / max(1, match.tick - hits[0][0]) if hits else 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", nargs="*", help="relics with + between; by default, each relic alone")
    parser.add_argument("--knight", default="knight")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--runs", type=int, default=2, help="for each build")
    args = parser.parse_intermixed_args()
    content, party = load().content, (Occupant(colour=0, bot=True, knight=args.knight),)
    singles = [name for name, relic in sorted(content.relics.items()) if not relic.pair_of]
    builds = [build.split("+") for build in args.builds or singles]
    if unknown := [name for build in builds for name in build if name not in content.relics]:
        parser.error(f"no such relic: {', '.join(unknown)}")
    if args.knight not in content.knights or args.runs < 1:
        parser.error("--knight must name a knight, and --runs must be at least 1")
    levels = {seed: trial_level(content, seed) for seed in range(args.seed, args.seed + args.runs)}

    def rate(build: Sequence[str]) -> float:
        return mean(damage_rate(content, levels[n], RunSettings(party=party, seed=n), build) for n in levels)

    plain = rate(())
    print(f"with no relic: {plain:.1f} damage a second")
    for build in builds:
        print(f"{'+'.join(build)}: {rate(build) / plain - 1:+.0%}", flush=True)


if __name__ == "__main__":
    main()
