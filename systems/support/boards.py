"""Setting up a board, and keeping its ground in step with its fixtures."""

import zlib

import numpy as np

from components import Pickup, Placed, Stock
from components.board import (
    ARCH,
    GATE,
    HIGH,
    RUBBLE,
    SLOPE,
    SOLID,
    TIDAL,
    WET,
    Board,
    Dormant,
    Encounter,
    Encounters,
    Fixtures,
    FixtureState,
    Ground,
    Lookout,
    Orb,
    QuestProgress,
    Quests,
)
from components.level import Level, Tile, cells
from components.scene import Terrain, View
from components.units import ticks
from systems.support.archetypes import part_of
from systems.support.chunks import chunk_of
from systems.support.content import Content
from systems.support.floors.build import build_floor
from systems.support.spawning import bundle

_FLAGS = {
    Tile.FLOOR: 0,
    Tile.WALL: SOLID,
    Tile.WATER: WET,
    Tile.RUBBLE_LOW: RUBBLE,
    Tile.RUBBLE_HIGH: RUBBLE | HIGH,
    Tile.ARCH: ARCH,
}
FLAGS_BY_TILE = np.array([_FLAGS.get(tile, SLOPE) for tile in Tile], np.uint8)


def level_named(content: Content, name: str, seed: int) -> Level:
    """A drawn level, or else a floor built from a board's plan."""
    if name in content.boards:
        return build_floor(name, content.boards[name], content.rooms, seed)
    return content.levels[name]


def new_board(content: Content, level: Level) -> Board:
    """A level on which nothing has happened yet. Its props sleep until the party is near."""
    height, width = level.tiles.shape
    ground, fixtures = Ground(width=width, height=height, flags=bytearray(width * height)), _fixtures(level)
    repaint(ground, level, fixtures)
    dormant = Dormant()
    for prop in level.props:
        archetype = content.archetypes[prop.archetype]
        stock = [Stock(restocks=True)] if part_of(archetype, Pickup) is not None else []
        parts = bundle(archetype, prop.at, Placed(name=prop.name, leads_to=prop.board), *stock)
        dormant.setdefault(chunk_of(prop.at), []).append(parts)
    look = level.tiles.tobytes() + repr((width, level.biome, level.decals)).encode()
    key = f"{level.name}/{zlib.crc32(look):08x}"
    view = content.rules.view
    return Board(
        level=level,
        terrain=Terrain(
            key=key, name=level.name, tiles=level.tiles, biome=level.biome, decals=level.decals, fog=level.fog
        ),
        ground=ground,
        encounters=Encounters(by_zone={zone.name: Encounter(zone=zone) for zone in level.zones}),
        fixtures=fixtures,
        lookout=Lookout(view=View(*level.start, view.width, view.height), rally=level.start),
        orb=Orb(at=level.start),
        dormant=dormant,
        quests=Quests([QuestProgress(name=level.quest)] if level.quest else []),
    )


def _fixtures(level: Level) -> Fixtures:
    barriers = [
        FixtureState(kind="barrier", area=b.area, zone=b.zone, active=bool(b.zone)) for b in level.barriers
    ]
    tides = [
        FixtureState(
            kind="tide",
            area=t.area,
            link=t.link,
            period=ticks(t.period),
            offset=ticks(t.offset),
            active=not ticks(t.period),
        )
        for t in level.tides
    ]
    mechanisms = [
        FixtureState(kind=m.kind, area=m.area, link=m.link, active=m.kind == "door") for m in level.mechanisms
    ]
    # Later ones are painted over earlier ones: a bridge spans a tide.
    return Fixtures(each=tides + mechanisms + barriers)


def repaint(ground: Ground, level: Level, fixtures: Fixtures) -> None:
    """Work out every tile's flags from the level and its fixtures."""
    flags = np.frombuffer(ground.flags, np.uint8).reshape(level.tiles.shape)
    flags[:] = FLAGS_BY_TILE[level.tiles]
    for fixture in fixtures.each:
        tiles = flags[cells(fixture.area)]
        if fixture.kind == "tide":
            tiles[tiles & ~np.uint8(SLOPE | TIDAL) == 0] |= TIDAL | WET if fixture.active else TIDAL
        elif fixture.kind == "bridge":
            tiles |= TIDAL
            tiles &= ~np.uint8(WET if fixture.active else 0)
        else:
            tiles |= GATE | SOLID if fixture.active else GATE
    ground.derived.clear()
