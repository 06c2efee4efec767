"""Turns a level into one that endless mode can play."""

from dataclasses import replace

from components.level import Level, Rect, Zone
from systems.physics.grids import grid_of

PROMPT = "endless"


def as_endless_arena(level: Level) -> Level:
    """The level with lives, cards and melee, no sky cycle of its own, and one zone that never wins the run.

    A versus arena has no zone of spawn points, so enemies come in at its teams' spawns.
    """
    width, height = grid_of(level).size
    whole = Zone(
        name="arena",
        area=Rect(1, 1, width - 2, height - 2),
        spawns=tuple(at for team in level.team_spawns for at in team),
    )
    zone = next((zone for zone in level.zones if zone.spawns), whole)
    zone = replace(zone, waves=(), quest="", goal=False, objective="none", prompt=zone.prompt or PROMPT)
    return replace(level, zones=(zone,), cards=True, melee=True, costs_lives=True, cycle=0.0)
