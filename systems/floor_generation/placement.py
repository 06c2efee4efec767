"""Mirrors and shifts a room with everything in it."""

from dataclasses import dataclass, replace

import numpy as np

from components.level import Level, Rect, Tile
from components.units import Vec


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a room lies on a floor, and which way round."""

    bounds: Rect
    mirror_x: bool
    mirror_y: bool

    def point(self, at: Vec) -> Vec:
        """A point of the template, on the floor."""
        x, y, width, height = self.bounds
        return (
            x + (width - at[0] if self.mirror_x else at[0]),
            y + (height - at[1] if self.mirror_y else at[1]),
        )

    def rect(self, area: Rect) -> Rect:
        """A rectangle of the template, on the floor."""
        x, y, width, height = self.bounds
        return Rect(
            x + (width - area.x - area.width if self.mirror_x else area.x),
            y + (height - area.y - area.height if self.mirror_y else area.y),
            area.width,
            area.height,
        )


def placed(room: Level, placement: Placement) -> Level:
    """The room mirrored, with its objects in the floor's coordinates. Its tiles keep their size."""
    point, rect = placement.point, placement.rect
    becomes = np.arange(len(Tile), dtype=np.uint8)
    tiles = room.tiles
    if placement.mirror_x:
        tiles = tiles[:, ::-1]
        becomes[[Tile.SLOPE_EAST, Tile.SLOPE_WEST]] = Tile.SLOPE_WEST, Tile.SLOPE_EAST
    if placement.mirror_y:
        tiles = tiles[::-1]
        becomes[[Tile.SLOPE_NORTH, Tile.SLOPE_SOUTH]] = Tile.SLOPE_SOUTH, Tile.SLOPE_NORTH
    return replace(
        room,
        tiles=becomes[tiles],
        start=point(room.start),
        zones=tuple(
            replace(zone, area=rect(zone.area), spawns=tuple(map(point, zone.spawns))) for zone in room.zones
        ),
        barriers=tuple(replace(barrier, area=rect(barrier.area)) for barrier in room.barriers),
        tides=tuple(replace(tide, area=rect(tide.area)) for tide in room.tides),
        mechanisms=tuple(replace(mechanism, area=rect(mechanism.area)) for mechanism in room.mechanisms),
        props=tuple(replace(prop, at=point(prop.at)) for prop in room.props),
        areas=tuple(replace(area, area=rect(area.area)) for area in room.areas),
        decals=tuple(replace(decal, at=point(decal.at)) for decal in room.decals),
        doorways=tuple(map(rect, room.doorways)),
    )
