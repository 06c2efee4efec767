"""The stored form of the parts of a saved map's terrain that change: barriers, tides, doors and others.

These field names are the file format. They stay as they are when the game's own classes change.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import Field

from components.level import (
    ArenaPiece,
    Barrier,
    ColumnWave,
    Link,
    Mechanism,
    Rect,
    Tide,
)
from components.saved_floor import SavedFixture
from game.formats.base import Stored
from game.formats.stored_values import Rectangle, Seconds, Ticks


class StoredBarrier(Stored):
    """Whether it is shut follows from its room."""

    area: Rectangle
    room: str = ""

    @classmethod
    def of(cls, barrier: Barrier) -> Self:
        return cls(area=barrier.area, room=barrier.zone)

    def barrier(self) -> Barrier:
        return Barrier(area=Rect(*self.area), zone=self.room)


class StoredSwitched(Stored):
    """Terrain that switches can work."""

    area: Rectangle
    switches: tuple[str, ...] = ()
    needs: Literal["all", "any"] = "all"
    latches: bool = True
    latched: bool = False

    def link(self) -> Link:
        return Link(switches=self.switches, needs=self.needs, latches=self.latches)


def _wiring(link: Link, state: SavedFixture) -> dict[str, Any]:
    return {"switches": link.switches, "needs": link.needs, "latches": link.latches, "latched": state.latched}


class StoredTide(StoredSwitched):
    """Floor that floods and drains."""

    period: Seconds = 0.0
    offset: Annotated[float, Field(ge=-(10**6), le=10**6)] = 0.0
    rises_after: Seconds = 0.0
    flooded: bool = False
    warned_ticks: Ticks = 0

    @classmethod
    def of(cls, tide: Tide, state: SavedFixture) -> Self:
        return cls(
            area=tide.area,
            period=tide.period,
            offset=tide.offset,
            rises_after=tide.rises_after,
            flooded=state.active,
            warned_ticks=state.warned_ticks,
            **_wiring(tide.link, state),
        )

    def tide(self) -> Tide:
        return Tide(
            area=Rect(*self.area),
            period=self.period,
            offset=self.offset,
            rises_after=self.rises_after,
            link=self.link(),
        )

    def state(self) -> SavedFixture:
        return SavedFixture(self.flooded, self.latched, self.warned_ticks)


class StoredColumnWave(Stored):
    """Columns that rise or sink. All are level when a run is continued, and each warns afresh."""

    area: Rectangle
    motion: Literal["rise", "sink"] = "rise"
    travels: Literal["east", "west", "north", "south", "outward", "inward"] = "east"
    speed: Annotated[float, Field(ge=0.5, le=1000)] = 6.0
    period: Annotated[float, Field(ge=1, le=3600)] = 8.0
    offset: Annotated[float, Field(ge=-3600, le=3600)] = 0.0
    lasts: Annotated[float, Field(ge=0.5, le=3600)] = 2.0
    density: Annotated[float, Field(ge=0, le=1)] = 0.4
    during: Literal["always", "fight"] = "always"

    @classmethod
    def of(cls, wave: ColumnWave) -> Self:
        return cls(
            area=wave.area,
            motion=wave.motion,
            travels=wave.travels,
            speed=wave.speed,
            period=wave.period,
            offset=wave.offset,
            lasts=wave.lasts,
            density=wave.density,
            during=wave.during,
        )

    def wave(self) -> ColumnWave:
        return ColumnWave(
            area=Rect(*self.area),
            motion=self.motion,
            travels=self.travels,
            speed=self.speed,
            period=self.period,
            offset=self.offset,
            lasts=self.lasts,
            density=self.density,
            during=self.during,
        )


class StoredMechanism(StoredSwitched):
    """A door or a bridge."""

    kind: Literal["door", "bridge"]
    passable: bool = False

    @classmethod
    def of(cls, mechanism: Mechanism, state: SavedFixture) -> Self:
        passable = state.active if mechanism.kind == "bridge" else not state.active
        return cls(
            kind=mechanism.kind, area=mechanism.area, passable=passable, **_wiring(mechanism.link, state)
        )

    def mechanism(self) -> Mechanism:
        return Mechanism(kind=self.kind, area=Rect(*self.area), link=self.link())

    def state(self) -> SavedFixture:
        return SavedFixture(self.passable if self.kind == "bridge" else not self.passable, self.latched)


class StoredArenaPiece(Stored):
    """An endless arena's flood or cover. Whether it has risen follows from the round."""

    kind: Literal["flood", "cover"]
    area: Rectangle
    layouts: tuple[str, ...] = ()

    @classmethod
    def of(cls, piece: ArenaPiece) -> Self:
        return cls(kind=piece.kind, area=piece.area, layouts=piece.layouts)

    def piece(self) -> ArenaPiece:
        return ArenaPiece(kind=self.kind, area=Rect(*self.area), layouts=self.layouts)
