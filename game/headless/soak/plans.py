"""Turns a seed into the plan of one soak run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Literal

from components.command import Occupant
from components.run import RunSettings
from components.units import ticks
from game.headless.playthrough import RunSpec, library_for
from systems.content import Content

WHOLE_RUN_BOTS = ("skilled", "random", "novice", "idle")
AIMLESS_BOTS = ("idle", "random")
"""Bots that may never meet an enemy, so that they cannot be said to stall."""
SHORT_RUN_BOTS = ("skilled", "skilled", "novice", "skilled,random", "random", "skilled,idle")
AIMLESS_TICKS = ticks(60)
SHORT_TICKS = ticks(12)
BOSS_TICKS = ticks(90)
BOSS_TO_THE_END_CHANCE = 0.2
"""A boss cannot be beaten in a few seconds however weak it is, so some short runs are given longer."""
MAX_KILLS = 15
MAX_SECONDS = 180
MAX_SHORT_KILLS = 2
MAX_SHORT_SECONDS = 15
"""The limits of a versus match, which are low so that matches end in each way."""
SHORT_RUN_MOD = Path(__file__).parent / "mod"
BRITTLE_VOW = "soak_brittle"

Start = Literal["opening", "build", "fight", "boss", "pick", "shop", "prop", "stairs", "vault", "crossing"]
FLOOR_STARTS: tuple[Start, ...] = ("shop", "boss", "pick", "fight", "stairs", "vault", "prop", "crossing")
LEVEL_STARTS: tuple[Start, ...] = ("fight", "boss", "pick", "fight", "prop")
ENDLESS_STARTS: tuple[Start, ...] = ("pick", "fight", "boss")
FLOOR_WEIGHT = 8
ENDLESS_WEIGHT = 2
"""Short runs play generated floors and endless this many times as often as others, as they vary more."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SoakPlan:
    """One run to check. Its `start` is built by the process that plays it, as that takes a while."""

    spec: RunSpec
    start: Start = "opening"
    is_short: bool = False


def soak_plans(
    places: Sequence[tuple[str, str]], seeds: range, mods: tuple[Path, ...], max_ticks: int, *, is_short: bool
) -> list[SoakPlan]:
    """A plan for each seed. They take turns at the places, each of which is a mode and a level."""
    if is_short:
        mods = (*mods, SHORT_RUN_MOD)
        places = [
            (mode, level)
            for mode, level in places
            for _ in range(_weight(library_for(mods, level).content, mode, level))
        ]
    plans = []
    for seed in seeds:
        lap, place = divmod(seed, len(places))
        mode, level = places[place]
        content, random = library_for(mods, level).content, Random(seed)
        settings = _settings(content, RunSettings(mode=mode, level=level, seed=seed), random)
        spec = RunSpec(
            settings=settings, bot=WHOLE_RUN_BOTS[lap % len(WHOLE_RUN_BOTS)], max_ticks=max_ticks, mods=mods
        )
        plans.append(_short_run(content, spec, lap + place, random) if is_short else _whole_run(spec, random))
    return plans


def _weight(content: Content, mode: str, level: str) -> int:
    return FLOOR_WEIGHT if level in content.boards else ENDLESS_WEIGHT if content.modes[mode].endless else 1


def _settings(content: Content, base: RunSettings, random: Random) -> RunSettings:
    mode = content.modes[base.mode]
    players = random.randint(mode.teams, max(mode.teams, content.seats_for(base.mode, base.level)))
    party = tuple(
        Occupant(colour=seat, bot=True, knight=random.choice(content.knights)) for seat in range(players)
    )
    if mode.versus:
        kills, seconds = random.randint(1, MAX_KILLS), random.randint(1, MAX_SECONDS)
        return replace(base, party=party, kill_limit=kills, time_limit=seconds)
    vow_chance, lock_chance = random.choice((0, 0.2, 0.7)), random.choice((0, 0, 0.3, 0.95))
    return replace(
        base,
        party=party,
        difficulty=random.choice(list(content.difficulties)),
        dynamic=random.random() < 0.5,
        vows=tuple(vow for vow in content.vows if vow != BRITTLE_VOW and random.random() < vow_chance),
        twist=random.choice(list(content.twists)) if random.random() < 0.3 else "",
        locked=tuple(f"relics/{name}" for name in content.relics if random.random() < lock_chance),
    )


def _whole_run(spec: RunSpec, random: Random) -> SoakPlan:
    if spec.bot in AIMLESS_BOTS:
        spec = replace(spec, max_ticks=min(spec.max_ticks, AIMLESS_TICKS))
    has_build = not spec.settings.kill_limit and random.random() < 0.5
    return SoakPlan(spec=spec, start="build" if has_build else "opening")


def _short_run(content: Content, spec: RunSpec, turn: int, random: Random) -> SoakPlan:
    settings, mode = spec.settings, content.modes[spec.settings.mode]
    if mode.versus:
        start: Start = "opening"
        kills, seconds = random.randint(1, MAX_SHORT_KILLS), random.randint(1, MAX_SHORT_SECONDS)
        settings = replace(settings, kill_limit=kills, time_limit=seconds)
    else:
        is_generated = settings.level in content.boards
        starts = ENDLESS_STARTS if mode.endless else FLOOR_STARTS if is_generated else LEVEL_STARTS
        start = starts[turn % len(starts)]
        if random.random() < 0.6:
            settings = replace(settings, vows=(*settings.vows, BRITTLE_VOW))
    # A seat that counts as a person's changes the rules for the bots beside it.
    party = tuple(who and replace(who, bot=random.random() < 0.6) for who in settings.party)
    bot, limit = random.choice(SHORT_RUN_BOTS), SHORT_TICKS
    if start == "boss" and random.random() < BOSS_TO_THE_END_CHANCE:
        bot, limit = "skilled", BOSS_TICKS
        settings = replace(settings, vows=(BRITTLE_VOW,))
    spec = replace(
        spec, settings=replace(settings, party=party), bot=bot, max_ticks=min(spec.max_ticks, limit)
    )
    return SoakPlan(spec=spec, start=start, is_short=True)
