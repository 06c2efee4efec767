"""The stored form of a saved map's rooms, areas, objects and quests.

These field names are the file format. They stay as they are when the game's own classes change.
"""

from typing import Annotated, Literal, Self

from pydantic import Field

from components.level import (
    Area,
    Decal,
    Prop,
    Rect,
    Zone,
)
from components.saved_floor import SavedQuest, SavedThing, SeatPlaces
from game.formats.base import Stored
from game.formats.stored_values import Amount, Factor, Point, Rectangle, SeatNumber, Ticks

EnemyGroup = tuple[str, Annotated[int, Field(ge=0, le=1000)]]
"""An archetype and how many of it."""


class StoredRoom(Stored):
    """A zone, its fight, and whether the party has seen and cleared it."""

    name: str
    area: Rectangle
    kind: Literal["start", "fight", "treasure", "puzzle", "shrine", "stairs", "boss"] = "fight"
    waves: tuple[tuple[EnemyGroup, ...], ...] = ()
    spawns: tuple[Point, ...] = ()
    pace: Factor = 1.0
    order: Annotated[int, Field(ge=-(10**6), le=10**6)] = 0
    goal: bool = False
    quest: str = ""
    music: str = ""
    prompt: str = ""
    dark: bool = False
    overlap: Annotated[float, Field(ge=0, le=1)] = 0.0
    min_seconds: Annotated[float, Field(ge=0, le=3600)] = 0.0
    formations: tuple[Literal["line", "wedge", "ring", "pincer"], ...] = ()
    objective: Literal["none", "guard", "flood", "hunt"] = "none"
    seconds: Annotated[float, Field(ge=1, le=3600)] = 40.0
    reward: str = ""
    entrance: Point | None = None
    seen: bool = False
    cleared: bool = False
    entered_at: Point | None = None

    @classmethod
    def of(cls, zone: Zone, *, seen: bool, cleared: bool, entered_at: Point | None) -> Self:
        return cls(
            name=zone.name,
            area=zone.area,
            kind=zone.kind,  # type: ignore[arg-type]  # It is checked here.
            waves=zone.waves,
            spawns=zone.spawns,
            pace=zone.pace,
            order=zone.order,
            goal=zone.goal,
            quest=zone.quest,
            music=zone.music,
            prompt=zone.prompt,
            dark=zone.dark,
            overlap=zone.overlap,
            min_seconds=zone.min_seconds,
            formations=zone.formations,
            objective=zone.objective,
            seconds=zone.seconds,
            reward=zone.reward,
            entrance=zone.entrance,
            seen=seen,
            cleared=cleared,
            entered_at=entered_at,
        )

    def zone(self) -> Zone:
        return Zone(
            name=self.name,
            area=Rect(*self.area),
            kind=self.kind,
            waves=self.waves,
            spawns=self.spawns,
            pace=self.pace,
            order=self.order,
            goal=self.goal,
            quest=self.quest,
            music=self.music,
            prompt=self.prompt,
            dark=self.dark,
            overlap=self.overlap,
            min_seconds=self.min_seconds,
            formations=self.formations,
            objective=self.objective,
            seconds=self.seconds,
            reward=self.reward,
            entrance=self.entrance,
        )


class StoredProp(Stored):
    """Something that the map was laid out with, whether or not it is still there."""

    archetype: str
    at: Point
    name: str = ""
    leads_to: str = ""
    reward: str = ""

    @classmethod
    def of(cls, prop: Prop) -> Self:
        return cls(
            archetype=prop.archetype, at=prop.at, name=prop.name, leads_to=prop.board, reward=prop.reward
        )

    def prop(self) -> Prop:
        return Prop(
            archetype=self.archetype, at=self.at, name=self.name, board=self.leads_to, reward=self.reward
        )


class StoredObject(Stored):
    """Something that is on the map now."""

    archetype: str
    at: Point
    origin: Literal["placed", "dropped", "arriving"] = "placed"
    name: str = ""
    leads_to: str = ""
    room: str = ""
    arrived: bool = True
    health: Annotated[float, Field(gt=0, le=1)] = 1.0
    times_used: Amount = 0
    stock: str | None = None
    on: bool = False
    on_ticks: Ticks | None = 0
    back_in_ticks: Ticks | None = None
    waits_for_wave: bool = False

    @classmethod
    def of(cls, thing: SavedThing) -> Self:
        return cls(
            archetype=thing.archetype,
            at=thing.at,
            origin=thing.origin,
            name=thing.name,
            leads_to=thing.leads_to,
            room=thing.zone,
            arrived=thing.has_arrived,
            health=thing.health,
            times_used=thing.times_used,
            stock=thing.stock,
            on=thing.switched_on,
            on_ticks=thing.on_for,
            back_in_ticks=thing.back_in,
            waits_for_wave=thing.waits_for_wave,
        )

    def thing(self) -> SavedThing:
        return SavedThing(
            archetype=self.archetype,
            at=self.at,
            origin=self.origin,
            name=self.name,
            leads_to=self.leads_to,
            zone=self.room,
            has_arrived=self.arrived,
            health=self.health,
            times_used=self.times_used,
            stock=self.stock,
            switched_on=self.on,
            on_for=self.on_ticks,
            back_in=self.back_in_ticks,
            waits_for_wave=self.waits_for_wave,
        )


class StoredArea(Stored):
    """Ground that notices knights coming and going."""

    name: str
    area: Rectangle
    triggers: tuple[str, ...] = ()
    prompt: str = ""

    @classmethod
    def of(cls, area: Area) -> Self:
        return cls(name=area.name, area=area.area, triggers=area.triggers, prompt=area.prompt)

    def trigger_area(self) -> Area:
        return Area(name=self.name, area=Rect(*self.area), triggers=self.triggers, prompt=self.prompt)


class StoredDecal(Stored):
    """A sprite that only decorates."""

    sprite: str
    at: Point
    scale: Factor = 1.0

    @classmethod
    def of(cls, decal: Decal) -> Self:
        return cls(sprite=decal.sprite, at=decal.at, scale=decal.scale)

    def decal(self) -> Decal:
        return Decal(sprite=self.sprite, at=self.at, scale=self.scale)


class StoredQuest(Stored):
    """A quest that has been taken up."""

    name: str
    room: str = ""
    count: Amount = 0
    done: bool = False
    missed: bool = False

    @classmethod
    def of(cls, quest: SavedQuest) -> Self:
        return cls(
            name=quest.name, room=quest.zone, count=quest.progress, done=quest.done, missed=quest.missed
        )

    def quest(self) -> SavedQuest:
        return SavedQuest(self.name, self.room, self.count, self.done, self.missed)


class StoredPresence(Stored):
    """The rooms and areas that a seat was last in."""

    seat: SeatNumber
    rooms: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()

    @classmethod
    def of(cls, places: SeatPlaces) -> Self:
        return cls(seat=places.seat, rooms=places.zones, areas=places.areas)

    def places(self) -> SeatPlaces:
        return SeatPlaces(self.seat, self.rooms, self.areas)
