"""Components for taking damage, for dying, and for a body's part in a fight."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from annotated_types import Interval, Len

from components.body import Look, Team
from components.control import Intent
from components.markers import internal
from components.units import (
    LONG_AGO,
    NEVER,
    NO_SEAT,
    ArchetypeName,
    Count,
    Damage,
    Degrees,
    Factor,
    Fraction,
    Offset,
    Points,
    Radius,
    Scale,
    Seconds,
    SpriteName,
    StatusName,
    Tiles,
    Tint,
)


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class Hurtbox:
    """A circle in which a body can be hit."""

    name: str = "body"
    radius: Radius = 0.5
    """The circle's radius, in tiles."""
    ahead: Offset = 0.0
    """How far in front of the body's centre it lies, in tiles."""
    aside: Offset = 0.0
    """How far to the body's right it lies, in tiles."""
    multiplier: Factor = 1.0
    """A multiplier on the damage of a hit here. Above 1, it is drawn as a weak point."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Hurtboxes:
    """The circles in which a body can be hit. They all share its one `Health`."""

    needs: ClassVar = (Team,)

    boxes: Annotated[tuple[Hurtbox, ...], Len(1, 16)] = (Hurtbox(),)


@dataclass(slots=True, kw_only=True)
class Health:
    """How much damage a body can take before it dies."""

    needs: ClassVar = (Hurtboxes,)

    points: Annotated[float, Interval(gt=0, le=1_000_000)] = 1.0
    """Its health points. A knight's plain shot takes 1."""
    per_seat: Factor = 0.0
    """The fraction of an enemy's health that is added for each player after the first. If it is above 0,
    a party meets no more of this enemy than a lone player does."""
    versus_scale: Scale = 1.0
    """Versus gives every knight the same health, times this. It evens out guns that suit a duel."""
    full: float = field(default=1.0, init=False)
    """The points that it was spawned with."""


@dataclass(slots=True, kw_only=True)
class Shield:
    """Absorbs hits that would otherwise land."""

    needs: ClassVar = (Health,)

    charges: Count = 1
    """Hits left to absorb."""
    protection: Seconds = 0.5
    """How long further hits are ignored after it absorbs one, in seconds."""
    protects_until: int = field(default=LONG_AGO, init=False)


@dataclass(slots=True, kw_only=True)
class Protection:
    """Ignores every hit for a while after the body appears. Enemies begin no attack on it meanwhile."""

    needs: ClassVar = (Health,)

    duration: Seconds = 2.0
    """How long the protection lasts, in seconds."""
    until: int = field(default=LONG_AGO, init=False)
    waits_until: int = field(default=LONG_AGO, init=False)
    """Until this tick, the protection does not count down while the knight's player is idle."""
    regroup: int = field(default=0, init=False)
    """After the protection ends, enemies resume attacking one by one over this many ticks."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Guard:
    """Blocks shots and swings that come from the front, unless the body is stunned."""

    needs: ClassVar = (Health,)

    arc: Degrees = 140.0
    """The width of the arc that it blocks, in degrees."""


@dataclass(slots=True, kw_only=True)
class Block:
    """Lets a knight raise a shield for a moment with the melee button, even on a map that has no melee."""

    needs: ClassVar = (Intent, Health, Team)

    duration: Annotated[float, Interval(ge=0.02, le=10)] = 0.4
    """How long the shield stays up, in seconds."""
    cooldown: Seconds = 1.0
    """Seconds from lowering it until it can be raised again."""
    cooldown_on_success: Seconds = 0.3
    """The cooldown after a block that stopped something."""
    arc: Degrees = 180.0
    """The width of the arc about the aim in which it absorbs shots and swings, in degrees."""
    reflect_radius: Tiles = 1.0
    """The radius of the circle in front of the body in which it turns shots back. 0 for none."""
    was_held: bool = field(default=False, init=False)
    raised_at: int = field(default=LONG_AGO, init=False)
    lowers_at: int = field(default=LONG_AGO, init=False)
    ready_at: int = field(default=LONG_AGO, init=False)


@dataclass(slots=True, kw_only=True)
class Summoner:
    """Gives a body helpers that fight on its team, share its cards, and vanish when it is gone."""

    needs: ClassVar = (Team,)

    companion: ArchetypeName = ""
    """A helper that is always at its side."""
    companion_returns: Seconds = 4.0
    """Seconds until a companion that has died is replaced."""
    on_dash: ArchetypeName = ""
    """A helper that each dash leaves where it began."""
    max_left: Annotated[int, Interval(ge=1, le=8)] = 2
    """How many of those there can be. One more replaces the oldest."""
    companion_due_at: int = field(default=LONG_AGO, init=False)


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class Summoned:
    """Marks a `Summoner`'s or a relic's helper. It is never put to sleep or saved."""

    owner: int
    is_companion: bool
    relic: str = ""
    """The relic that gives it, if its owner's `Summoner` does not."""
    number: int = 0
    """Its place among that relic's companions."""


@internal
@dataclass(slots=True, kw_only=True)
class Resistance:
    """How much a `Boss` or a `Marked` body reduces damage. Each hit raises it, and it decays with time."""

    fraction: float = 0.0
    """The fraction of damage that it stops, as of the tick `hit_at`."""
    hit_at: int = 0


@dataclass(slots=True, kw_only=True)
class Boss:
    """Gives a body a health bar, and spares it from being killed outright. Wounding it scores."""

    needs: ClassVar = (Health,)

    dash_wound: Damage = 8.0
    """The health points that an enhanced dash takes, instead of killing it."""
    health_per_seat: Factor = 0.7
    """The fraction of its health that is added for each player after the first."""
    phases: Annotated[int, Interval(ge=1, le=9)] = 1
    """Equal parts of its health. No hit carries over from one to the next. A brain asks with `in_phase`."""
    phase_seconds: Seconds = 0.0
    """About the shortest that a phase can be, because quick hits count for less; 0 for no limit."""
    entrance: Seconds = 0.0
    """Seconds after it appears for which it rests. A resting boss cannot be hurt, and is in no phase."""
    phase_break: Seconds = 2.0
    """Seconds for which it rests between phases."""
    phase: int = field(default=1, init=False)
    announced: int = field(default=0, init=False)
    """The last phase for which `PhaseBegan` has been sent."""
    appeared_at: int = field(default=0, init=False)
    rests_until: int = field(default=LONG_AGO, init=False)
    resistance: Resistance = field(default_factory=Resistance, init=False)
    lowest: float = field(default=1.0, init=False)
    """The smallest fraction of its health that it has had. Health that it regains does not score again."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Elite:
    """Marks a body as stronger than its kind, and scales it. Every file in `elites/` has one."""

    needs: ClassVar = (Health, Look)

    badge: SpriteName = "elite_plain"
    """A picture shown over its head."""
    colour: Tint = "#f0b845"
    """The colour of its outline, and of the ring on the floor."""
    health: Scale = 2.0
    """Multiplies its health."""
    speed: Scale = 1.0
    """Multiplies its walking speed."""
    attack_interval: Scale = 1.0
    """Multiplies every wait between its attacks. Telegraphs keep their length."""
    size: Annotated[float, Interval(ge=0.25, le=4)] = 1.0
    """Multiplies the size of its picture and its hurtboxes."""
    score: Factor = 3.0
    """Multiplies its bounty."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Immunity:
    """Makes a body immune to some statuses."""

    statuses: tuple[StatusName, ...] = ()


@internal
@dataclass(slots=True, kw_only=True)
class ActiveStatus:
    """One status on one body."""

    stacks: int
    until: int
    seat: int
    """The seat that is credited with its damage."""
    pulses_at: int


@internal
@dataclass(slots=True, kw_only=True)
class Statuses:
    """The statuses on a body, and what they add up to."""

    active: dict[str, ActiveStatus] = field(default_factory=dict)
    speed: float = 1.0
    power: float = 1.0
    stunned: bool = False
    due_at: int = NEVER
    """The next tick on which a status deals damage or ends, or the totals above need recalculating."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Bounty:
    """The score for killing a body."""

    needs: ClassVar = (Health,)

    score: Points = 50
    """Points, before the seat's multiplier."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Splits:
    """Leaves other bodies behind on death. They join its encounter."""

    needs: ClassVar = (Health,)

    into: ArchetypeName
    count: Annotated[int, Interval(ge=1, le=32)] = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Drops:
    """Leaves a pickup behind on death."""

    needs: ClassVar = (Health,)

    archetype: ArchetypeName
    chance: Fraction = 1.0
    """From 0 for never to 1 for always."""


@internal
@dataclass(slots=True, kw_only=True)
class Dead:
    """Marks a body from the moment of its death until the end of that tick."""

    killer: int
    """The seat that dealt the hit, or `NO_SEAT`."""
    cause: str
    """What killed it: an archetype, a status, `blast`, `water` or `sunken_column`."""


@internal
@dataclass(slots=True, kw_only=True)
class EncounterMember:
    """Counts a body toward one zone's encounter."""

    zone: str


@internal
@dataclass(slots=True, kw_only=True)
class RecentHits:
    """Which seats have hurt a body, for assists and for crediting a drowning."""

    hurt_at: dict[int, int] = field(default_factory=dict)
    """By seat, the tick of its last hit."""
    shoved_by: int = NO_SEAT
    shoved_at: int = LONG_AGO


@dataclass(slots=True, kw_only=True)
class Marked:
    """Makes a body the subject of its zone's objective: the enemy to hunt, or the ally to guard."""

    needs: ClassVar = (Health,)

    health_per_seat: Factor = 0.7
    """The fraction of an enemy's health that is added for each player after the first."""
    min_seconds: Seconds = 0.0
    """About the shortest that it can last, because quick hits count for less; 0 for no limit."""
    resistance: Resistance = field(default_factory=Resistance, init=False)


@dataclass(slots=True, kw_only=True)
class Uncounted:
    """Keeps a body out of the wave's count, as suits a mine. An enemy's vanishes when its fight is won."""

    zone: str = field(default="", init=False)
    """The fight that it was brought into, if it is an enemy's."""


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class Hidden:
    """A body that is under the floor. Its `Hurtboxes` are kept here until it comes up."""

    since: int
    until: int
    hurtboxes: Hurtboxes


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class Recovering:
    """A body that has just come out of hiding, and cannot hide again yet."""

    until: int
