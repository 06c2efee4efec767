"""The stored form of one map: its tiles, all that stands on them, and what the party has done there."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from components.level import Level, Tile
from components.saved_floor import SavedBoard
from game.formats.base import Stored
from game.formats.stored_fixtures import (
    StoredArenaPiece,
    StoredBarrier,
    StoredColumnWave,
    StoredMechanism,
    StoredTide,
)
from game.formats.stored_map_parts import (
    StoredArea,
    StoredDecal,
    StoredObject,
    StoredPresence,
    StoredProp,
    StoredQuest,
    StoredRoom,
)
from game.formats.stored_values import Amount, Point, Seconds, Ticks
from systems.physics.grids import make_grid

TILE_CHARACTERS = {
    Tile.FLOOR: ".",
    Tile.WALL: "#",
    Tile.WATER: "~",
    Tile.RUBBLE_LOW: "o",
    Tile.RUBBLE_HIGH: "O",
    Tile.RUBBLE_TALL: "T",
    Tile.ARCH: "A",
    Tile.SLOPE_NORTH: "N",
    Tile.SLOPE_EAST: "E",
    Tile.SLOPE_SOUTH: "S",
    Tile.SLOPE_WEST: "W",
}
_CHARACTERS = "".join(TILE_CHARACTERS.values()).encode()
_TO_TEXT = bytes.maketrans(bytes(TILE_CHARACTERS), _CHARACTERS)
_FROM_TEXT = bytes.maketrans(_CHARACTERS, bytes(TILE_CHARACTERS))

TileRow = Annotated[str, Field(pattern=f"^#[{_CHARACTERS.decode()}]+#$")]


class StoredMap(Stored):
    """A floor or a vault. It is whole, so reading it needs neither the floor generator nor a map file."""

    name: str
    tiles: Annotated[tuple[TileRow, ...], Field(min_length=3)]
    start: Point
    shape: Literal["square", "odd_rows", "even_rows", "odd_columns", "even_columns"] = "square"
    biome: str = "temple"
    cards: bool = False
    melee: bool = False
    orb: bool = False
    fog: bool = False
    teamwork: bool = False
    costs_lives: bool = True
    cycle: Seconds = 0.0
    triggers: tuple[str, ...] = ()
    quest: str = ""
    rooms: tuple[StoredRoom, ...] = ()
    barriers: tuple[StoredBarrier, ...] = ()
    tides: tuple[StoredTide, ...] = ()
    column_waves: tuple[StoredColumnWave, ...] = ()
    crossings: tuple[StoredMechanism, ...] = ()
    pieces: tuple[StoredArenaPiece, ...] = ()
    props: tuple[StoredProp, ...] = ()
    areas: tuple[StoredArea, ...] = ()
    decals: tuple[StoredDecal, ...] = ()

    parent: Amount | None = None
    entrance: Point = (0.0, 0.0)
    party_at: Point
    return_to: Point = (0.0, 0.0)
    last_room: str = ""
    presence: tuple[StoredPresence, ...] = ()
    objects: tuple[StoredObject, ...] = ()
    switches_on: tuple[str, ...] = ()
    quests: tuple[StoredQuest, ...] = ()
    spent_triggers: tuple[tuple[str, Amount], ...] = ()
    enemy_remainders: dict[str, Annotated[float, Field(ge=-1, le=1)]] = Field(default_factory=dict)
    orb_rests_at: Point | None = None
    eclipse: bool = False
    sky_ticks: Ticks = 0

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if set(self.tiles[0] + self.tiles[-1]) != {"#"} or len(set(map(len, self.tiles))) > 1:
            raise ValueError("the tiles must be rows of one length, with wall all round")
        if self.column_waves and self.shape == "square":
            raise ValueError("only a hexagonal map has columns")
        spawns = [spawn for room in self.rooms for spawn in room.spawns]
        things = [each.at for each in self.props] + [each.at for each in self.objects]
        self.require_on_map([self.start, self.party_at, self.return_to, *spawns, *things])
        self.require_on_map([self.orb_rests_at] if self.orb_rests_at else [])
        self.require_on_map(room.entered_at for room in self.rooms if room.entered_at)
        self.require_on_map(room.entrance for room in self.rooms if room.entrance)
        rooms = {room.name for room in self.rooms}
        if len(rooms) < len(self.rooms):
            raise ValueError("two rooms have the same name")
        barred = [each.room for each in self.barriers if each.room]
        _require("room", [*barred, *(name for each in self.presence for name in each.rooms)], rooms)
        switches = [name for each in (*self.tides, *self.crossings) for name in each.switches]
        _require("prop", switches, {prop.name for prop in self.props})
        return self

    def require_on_map(self, points: Iterable[Point]) -> None:
        """Raise ValueError for a point that lies outside the tiles."""
        width, height = make_grid(self.shape, len(self.tiles[0]), len(self.tiles)).size
        for x, y in points:
            if not (0 <= x < width and 0 <= y < height):
                raise ValueError(f"the point {x}, {y} is outside the map")

    @classmethod
    def of(cls, board: SavedBoard) -> Self:
        level = board.level
        return cls(
            name=level.name,
            tiles=tuple(row.tobytes().translate(_TO_TEXT).decode() for row in level.tiles),
            start=level.start,
            shape=level.shape,
            biome=level.biome,
            cards=level.cards,
            melee=level.melee,
            orb=level.orb,
            fog=level.fog,
            teamwork=level.teamwork,
            costs_lives=level.costs_lives,
            cycle=level.cycle,
            triggers=level.triggers,
            quest=level.quest,
            rooms=tuple(
                StoredRoom.of(
                    zone,
                    seen=zone.name in board.seen,
                    cleared=zone.name in board.cleared,
                    entered_at=dict(board.entries).get(zone.name),
                )
                for zone in level.zones
            ),
            barriers=tuple(map(StoredBarrier.of, level.barriers)),
            tides=tuple(map(StoredTide.of, level.tides, board.tides)),
            column_waves=tuple(map(StoredColumnWave.of, level.column_waves)),
            crossings=tuple(map(StoredMechanism.of, level.mechanisms, board.mechanisms)),
            pieces=tuple(map(StoredArenaPiece.of, level.pieces)),
            props=tuple(map(StoredProp.of, level.props)),
            areas=tuple(map(StoredArea.of, level.areas)),
            decals=tuple(map(StoredDecal.of, level.decals)),
            parent=board.parent,
            entrance=board.entrance,
            party_at=board.party_at,
            return_to=board.left_from,
            last_room=board.last_zone,
            presence=tuple(map(StoredPresence.of, board.places)),
            objects=tuple(map(StoredObject.of, board.things)),
            switches_on=board.switches_on,
            quests=tuple(map(StoredQuest.of, board.quests)),
            spent_triggers=board.spent_triggers,
            enemy_remainders=dict(board.wave_remainders),
            orb_rests_at=board.orb_rests_at,
            eclipse=board.eclipse,
            sky_ticks=board.sky_ticks,
        )

    def board(self) -> SavedBoard:
        return SavedBoard(
            level=self._level(),
            parent=self.parent,
            entrance=self.entrance,
            party_at=self.party_at,
            left_from=self.return_to,
            cleared=tuple(room.name for room in self.rooms if room.cleared),
            seen=tuple(room.name for room in self.rooms if room.seen),
            last_zone=self.last_room,
            places=tuple(each.places() for each in self.presence),
            things=tuple(each.thing() for each in self.objects),
            tides=tuple(each.state() for each in self.tides),
            mechanisms=tuple(each.state() for each in self.crossings),
            switches_on=self.switches_on,
            quests=tuple(each.quest() for each in self.quests),
            spent_triggers=self.spent_triggers,
            wave_remainders=tuple(self.enemy_remainders.items()),
            orb_rests_at=self.orb_rests_at,
            eclipse=self.eclipse,
            sky_ticks=self.sky_ticks,
            entries=tuple((room.name, room.entered_at) for room in self.rooms if room.entered_at),
        )

    def _level(self) -> Level:
        tiles = np.frombuffer("".join(self.tiles).encode().translate(_FROM_TEXT), np.uint8)
        return Level(
            name=self.name,
            tiles=tiles.reshape(len(self.tiles), -1).copy(),
            start=self.start,
            shape=self.shape,
            biome=self.biome,
            cards=self.cards,
            melee=self.melee,
            orb=self.orb,
            fog=self.fog,
            teamwork=self.teamwork,
            costs_lives=self.costs_lives,
            cycle=self.cycle,
            triggers=self.triggers,
            quest=self.quest,
            zones=tuple(each.zone() for each in self.rooms),
            barriers=tuple(each.barrier() for each in self.barriers),
            tides=tuple(each.tide() for each in self.tides),
            column_waves=tuple(each.wave() for each in self.column_waves),
            mechanisms=tuple(each.mechanism() for each in self.crossings),
            pieces=tuple(each.piece() for each in self.pieces),
            props=tuple(each.prop() for each in self.props),
            areas=tuple(each.trigger_area() for each in self.areas),
            decals=tuple(each.decal() for each in self.decals),
        )


def _require(what: str, names: Iterable[str], known: set[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"the map has no {what} named {name!r}")
