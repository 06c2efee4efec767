"""Making a level's fixtures, asking for one to change, and painting them on the ground."""

from collections.abc import Iterable, Iterator

import numpy as np

from components.board import ARCH, GATE, IMPASSABLE, RUBBLE, SLOPE, SOLID, TIDAL, WET, Ground
from components.events import Events, FixtureChanged
from components.fixtures import Bridge, Door, GroundPatch, LayoutMember, SwitchLink, TideCycle, ZoneLock
from components.level import RUBBLE_TILES, Level, Link, Tile, centre
from components.units import ticks
from systems.support.tick import Tick

_FLAGS = {
    Tile.FLOOR: 0,
    Tile.WALL: SOLID,
    Tile.WATER: WET,
    **dict.fromkeys(RUBBLE_TILES, RUBBLE),
    Tile.ARCH: ARCH,
}
FLAGS_BY_TILE = np.array([_FLAGS.get(tile, SLOPE) for tile in Tile], np.uint8)


def fixtures_of(level: Level) -> Iterator[tuple[object, ...]]:
    """The components of each fixture. Later ones are painted over earlier ones, so a bridge spans a tide."""
    places = {prop.name: prop.at for prop in level.props}

    def linked(link: Link) -> SwitchLink:
        return SwitchLink(link=link, places=tuple(places[name] for name in link.switches))

    for tide in level.tides:
        cycle = TideCycle(
            period=ticks(tide.period), offset=ticks(tide.offset), rises_after=ticks(tide.rises_after)
        )
        patch = GroundPatch(
            kind="tide", area=tide.area, active=tide.is_permanent, marks=TIDAL, sets=WET, skips=IMPASSABLE
        )
        yield patch, linked(tide.link), cycle
    for each in level.mechanisms:
        if each.kind == "door":
            patch = GroundPatch(kind="door", area=each.area, active=True, marks=GATE, sets=SOLID)
            yield patch, linked(each.link), Door()
        else:
            yield (
                GroundPatch(kind="bridge", area=each.area, marks=TIDAL, clears=WET),
                linked(each.link),
                Bridge(),
            )
    for piece in level.pieces:
        is_flood = piece.kind == "flood"
        patch = GroundPatch(
            kind="tide" if is_flood else "cover",
            area=piece.area,
            marks=TIDAL,
            sets=WET if is_flood else SOLID,
            skips=IMPASSABLE if is_flood else 0,
        )
        yield patch, LayoutMember(layouts=piece.layouts)
    for barrier in level.barriers:
        patch = GroundPatch(
            kind="barrier", area=barrier.area, active=bool(barrier.zone), marks=GATE, sets=SOLID
        )
        yield patch, ZoneLock(zone=barrier.zone)


def set_active(tick: Tick, entity: int, patch: GroundPatch, active: bool) -> None:
    """Send `FixtureChanged`, unless the fixture is in that state already. `GroundSystem` then applies it."""
    if active != patch.active:
        tick[Events].append(
            FixtureChanged(at=centre(patch.area), body=entity, kind=patch.kind, active=active)
        )


def repaint(
    ground: Ground, level: Level, patches: Iterable[GroundPatch], columns: Iterable[tuple[int, int]] = ()
) -> None:
    """Work out every cell's flags from the level, its fixtures, and the flags that moving columns add."""
    flags = FLAGS_BY_TILE[level.tiles]
    for patch in patches:
        index = ground.grid.cells(patch.area)
        before = flags[index]
        sets, clears = (patch.marks | patch.sets, patch.clears) if patch.active else (patch.marks, 0)
        flags[index] = np.where(before & patch.skips, before, (before | sets) & ~np.uint8(clears))
    for cell, added in columns:
        flags.flat[cell] |= added
    ground.flags, ground.derived = flags.tobytes(), {}
