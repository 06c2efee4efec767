"""The one function that turns a board and a seed into a level."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from components.level import Level, Tile, cells
from systems.floor_generation.furnishing import furnished
from systems.floor_generation.layout import PlacedRoom, has_vault_stairs, kind_of, lay_out
from systems.floor_generation.placement import placed
from systems.floor_generation.plan import BoardPlan
from systems.floor_generation.randomness import FloorRandom
from systems.floor_generation.rewards import rewarded
from systems.floor_generation.waves import spend_budget
from systems.floor_generation.weathering import weathered


def build_floor(
    name: str, plan: BoardPlan, rooms: Mapping[str, Level], seed: int, used: Mapping[str, float] | None = None
) -> Level:
    """Lay out, populate, furnish, weather, reward and stitch a floor, in that order.

    Each step has a random stream of its own, so a change to a board's enemies leaves its maps as they were.
    `used` counts the times that each template appears elsewhere in the run.
    Raises `FloorError` when the templates cannot give what the plan asks for.
    """
    layout = floor_layout(name, plan, rooms, seed, used or {})
    waves = spend_budget(plan, layout, FloorRandom(name, seed, "waves"))

    furniture, weather = FloorRandom(name, seed, "furniture"), FloorRandom(name, seed, "weather")
    vault_rooms = [room for room in layout if has_vault_stairs(room.template)]
    vault_room = furniture.pick(vault_rooms) if plan.vault else None
    parts = []
    for room, zone_name, room_waves in zip(layout, _unique_names(layout), waves, strict=True):
        part = furnished(
            room, plan, furniture, name=zone_name, waves=room_waves, has_vault=room is vault_room
        )
        # A puzzle's distances and a boss's cover are part of their design.
        if kind_of(part) not in ("puzzle", "boss"):
            part = replace(part, tiles=weathered(part, plan, weather))
        parts.append(placed(part, room.placement))
    parts = rewarded(layout, parts, plan, FloorRandom(name, seed, "rewards"))

    return Level(
        name=name,
        tiles=_stitched(layout, parts),
        start=parts[0].start,
        zones=tuple(part.zones[0] for part in parts),
        barriers=tuple(barrier for part in parts for barrier in part.barriers),
        tides=tuple(tide for part in parts for tide in part.tides),
        mechanisms=tuple(mechanism for part in parts for mechanism in part.mechanisms),
        props=tuple(prop for part in parts for prop in part.props),
        areas=tuple(area for part in parts for area in part.areas),
        decals=tuple(decal for part in parts for decal in part.decals),
        biome=plan.biome,
        cards=True,
        melee=True,
        cycle=plan.cycle,
        orb=True,
        fog=True,
        triggers=plan.triggers,
        quest=FloorRandom(name, seed, "quest").pick(plan.quests) if plan.quests else "",
    )


def floor_layout(
    name: str, plan: BoardPlan, rooms: Mapping[str, Level], seed: int, used: Mapping[str, float]
) -> list[PlacedRoom]:
    """Only the layout of a floor. It is enough to tell which templates the floor uses."""
    return lay_out(plan, rooms, FloorRandom(name, seed, "layout"), used)


def _unique_names(layout: list[PlacedRoom]) -> list[str]:
    names: list[str] = []
    for room in layout:
        name = drawn = room.template.zones[0].name
        count = 1
        while name in names:
            count += 1
            name = f"{drawn} {count}"
        names.append(name)
    return names


def _stitched(layout: list[PlacedRoom], parts: list[Level]) -> NDArray[np.uint8]:
    bounds = [room.placement.bounds for room in layout]
    size = max(area.y + area.height for area in bounds), max(area.x + area.width for area in bounds)
    tiles = np.full(size, Tile.WALL, dtype=np.uint8)
    for room, part in zip(layout, parts, strict=True):
        tiles[cells(room.placement.bounds)] = part.tiles
        for opening in (*part.doorways, room.passage):
            if opening:
                tiles[cells(opening)] = Tile.FLOOR
    return tiles
