"""What lies about a level: pickups, switches and stairs, and the buffs that they give."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from components.body import Look
from components.units import (
    LONG_AGO,
    NO_SEAT,
    Count,
    Points,
    Radius,
    Scale,
    Seconds,
    SoundName,
    Tiles,
    TriggerName,
    WeaponName,
    internal,
)


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class StatModifiers:
    """What a pickup, card or relic changes about a knight while it lasts."""

    weapon: WeaponName = ""
    """Takes the place of the first weapon slot."""
    extra_dashes: Count = 0
    """Dash charges added."""
    lethal_dash: Tiles = 0.0
    """Tiles from a dash's path to the edge of a hurtbox within which it kills."""
    speed: Scale = 1.0
    """Times the walking speed."""
    water_grace: Seconds = 0.0
    """Seconds added before water hits."""
    reach: Tiles = 0.0
    """Tiles added to the distance at which embers are collected."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Pickup(StatModifiers):
    """Collected by the touch of a knight."""

    needs: ClassVar = (Look,)

    duration: Seconds = 0.0
    """Seconds for which its boon lasts. It is refused meanwhile."""
    shield: Count = 0
    """Shield charges given. It is refused while the knight has any."""
    points: Points = 0
    embers: Count = 0
    radius: Radius = 0.75
    """Tiles from a knight's centre at which it is touched."""
    returns_after: Seconds = 12.0
    """Seconds until one that the level placed is back; 0 for never. A dropped one never is."""
    once_a_wave: bool = False
    """Whether it also waits for the next wave."""
    sound: SoundName = ""


@internal
@dataclass(slots=True, kw_only=True)
class PickupState:
    """Whether a pickup is there to be taken."""

    restocks: bool
    taken: bool = False
    back_at: int = LONG_AGO
    taken_in_wave: int = 0
    campers: tuple[int, ...] = ()
    """Bodies that have stood on it ever since it was taken."""
    refusal: str = ""
    """Why the knight on it cannot have it: `shielded` or `active`."""


@internal
@dataclass(slots=True, kw_only=True)
class Buff:
    """One running boon."""

    source: Literal["pickup", "card", "relic"]
    name: str
    icon: str
    effect: StatModifiers
    since: int
    until: int


@dataclass(slots=True, kw_only=True)
class Buffs:
    """Lets a body collect pickups, and holds the boons that run on it."""

    running: list[Buff] = field(default_factory=list, init=False)


@dataclass(slots=True, kw_only=True)
class Switch:
    """Powers the doors, bridges and tides that link to it."""

    works_by: Literal["weight", "use", "orb"]
    """A knight standing on it, the use button, or the orb resting in it."""
    radius: Radius = 0.7
    """Tiles within which a knight or the orb counts."""
    holds: Seconds = 0.0
    """Seconds for which it stays on afterwards. A used switch with 0 stays as it was left."""
    on: bool = field(default=False, init=False)
    until: int = field(default=LONG_AGO, init=False)


@dataclass(slots=True, kw_only=True)
class Usable:
    """Answers the use button when it is the nearest such thing."""

    label: str = "use"
    """What using it does: a key under `[use]` in the words, or the words themselves."""
    radius: Radius = 1.6
    """Tiles."""
    cost: Count = 0
    """Embers."""
    uses: Count = 0
    """How often it can be used; 0 for no limit."""
    in_fights: bool = False
    """Whether it works during an encounter."""
    used: int = field(default=0, init=False)
    nearest_to: int = field(default=NO_SEAT, init=False)
    """The seat that would use it now."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Stairs:
    """Takes the party to another board when used."""

    needs: ClassVar = (Usable,)

    way: Literal["down", "vault", "back"]
    """On to the next floor, into a side board, or out of one."""


@dataclass(slots=True, kw_only=True)
class Triggers:
    """Rules that run when something happens to this thing."""

    names: tuple[TriggerName, ...] = ()
    """Files in `triggers/`."""
    arrived: bool = field(default=False, init=False)
    """Whether it has heard its own `arrive`."""


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class MapObject:
    """What the level says about a thing that it placed."""

    name: str
    """What links call it."""
    leads_to: str
    """The board behind stairs."""
