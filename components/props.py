"""Components for things placed in a level, such as pickups, switches and stairs, and for buffs."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from components.body import Look
from components.markers import internal
from components.units import (
    EMBERS,
    LONG_AGO,
    NO_SEAT,
    Count,
    CurrencyName,
    Factor,
    Points,
    Radius,
    Scale,
    Seconds,
    SoundName,
    Tiles,
    TriggerName,
    WeaponName,
)


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class StatModifiers:
    """What a pickup, card or relic changes about a knight while it lasts."""

    weapon: WeaponName = ""
    """A weapon that replaces the one in the first slot."""
    extra_dashes: Count = 0
    """Dash charges added."""
    lethal_dash: Tiles = 0.0
    """A dash kills any enemy whose hurtbox is within this many tiles of its path."""
    speed: Scale = 1.0
    """A multiplier on the walking speed."""
    fire_rate: Scale = 1.0
    """A multiplier on how often the gun can fire. It does not change reloading or cooling."""
    dash_recharge: Scale = 1.0
    """A multiplier on the time that a dash takes to come back."""
    water_grace: Seconds = 0.0
    """Extra time in water before it hits, in seconds."""
    reach: Tiles = 0.0
    """Tiles added to the distance at which embers are collected."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Pickup(StatModifiers):
    """Collected by the touch of a knight."""

    needs: ClassVar = (Look,)

    duration: Seconds = 0.0
    """How long its buff lasts, in seconds. The knight cannot take another until then."""
    shield: Count = 0
    """Shield charges given. It is refused while the knight has any."""
    points: Points = 0
    embers: Count = 0
    radius: Radius = 0.75
    """How near a knight's centre must be to collect it, in tiles."""
    returns_after: Seconds = 12.0
    """Seconds until a pickup that the level placed comes back, or 0 for never. Drops never do."""
    once_a_wave: bool = False
    """Whether it also waits for the next wave before it comes back."""
    sound: SoundName = ""


@internal
@dataclass(slots=True, kw_only=True)
class PickupState:
    """Whether a pickup is there to be taken."""

    restocks: bool
    """Whether it can come back. Those that the level placed can, and drops cannot."""
    taken: bool = False
    back_at: int = LONG_AGO
    taken_in_wave: int = 0
    must_step_off: tuple[int, ...] = ()
    """Bodies that have stood on it since it was taken, and must step off before they take it again."""
    refusal: str = ""
    """Why the knight on it cannot have it: `shielded` or `active`."""


@internal
@dataclass(slots=True, kw_only=True)
class Buff:
    """One active effect from a pickup, card or relic."""

    source: Literal["pickup", "card", "relic"]
    name: str
    icon: str
    effect: StatModifiers
    since: int
    until: int


@dataclass(slots=True, kw_only=True)
class Buffs:
    """Lets a body collect pickups, and holds its active buffs."""

    running: list[Buff] = field(default_factory=list, init=False)


@dataclass(slots=True, kw_only=True)
class Switch:
    """Powers the doors, bridges and tides that link to it."""

    works_by: Literal["weight", "use", "orb"]
    """What turns it on: a knight standing on it, the use button, or the orb resting in it."""
    radius: Radius = 0.7
    """How near a knight or the orb must be, in tiles."""
    holds: Seconds = 0.0
    """How long it stays on afterwards, in seconds. With 0, a `use` switch toggles like a lever."""
    on: bool = field(default=False, init=False)
    until: int = field(default=LONG_AGO, init=False)


@dataclass(slots=True, kw_only=True)
class Usable:
    """Lets a knight use it. The use button goes to the nearest usable thing."""

    label: str = "use"
    """What using it does: a key under `[use]` in the words, or the words themselves."""
    radius: Radius = 1.6
    """How near a knight must be, in tiles."""
    cost: Count = 0
    """Its price."""
    currency: CurrencyName = EMBERS
    """What the price is paid in."""
    cost_rise: Count = 0
    """What each use adds to the price."""
    uses: Count = 0
    """How many times it can be used, or 0 for no limit."""
    in_fights: bool = False
    """Whether it works during an encounter."""
    used: int = field(default=0, init=False)
    nearest_to: int = field(default=NO_SEAT, init=False)
    """The seat that would use it now."""


@dataclass(slots=True, kw_only=True)
class Stock:
    """Puts a relic on show. Whoever uses it pays its `Usable.cost`, scaled by rarity, and gets the relic."""

    needs: ClassVar = (Usable,)

    uncommon: Factor = 1.3
    """A multiplier on the price of an uncommon relic."""
    rare: Factor = 1.7
    """A multiplier on the price of a rare relic."""
    curse: Factor = 0.5
    """A further multiplier on the price of a curse."""
    relic: str | None = field(default=None, init=False)
    """The relic on show. It is None until one is drawn, and empty when there is no more to sell."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Restock:
    """Using it replaces the unsold relics of every `Stock` nearby."""

    needs: ClassVar = (Usable,)

    radius: Tiles = 24.0
    """How far away the stock may be, in tiles."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Stairs:
    """Takes the party to another board when used."""

    needs: ClassVar = (Usable,)

    way: Literal["down", "vault", "back"]
    """`down` leads to the next floor, `vault` into a side board, and `back` out of one."""


@dataclass(slots=True, kw_only=True)
class Triggers:
    """Rules that run when something happens to this thing."""

    names: tuple[TriggerName, ...] = ()
    """Files in `triggers/`."""
    age: int = field(default=0, init=False)
    """Ticks that it has been awake for, which its timers count."""
    arrived: bool = field(default=False, init=False)
    """Whether its `arrive` triggers have run."""


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class MapObject:
    """What the level says about a thing that it placed."""

    name: str
    """The name by which links refer to it."""
    leads_to: str
    """For stairs, the board that they lead to."""
