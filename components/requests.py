"""What one system asks of another. Anyone may append to a queue; one system empties it."""

from dataclasses import dataclass, field
from typing import Literal

from components.events import HitOutcome
from components.things import Buff
from components.units import NO_SEAT, Vec

Means = Literal["shot", "swing", "dash", "blast", "status", "water"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Attacker:
    """Who is behind an attack. The body may have died since."""

    body: int = 0
    seat: int = NO_SEAT
    archetype: str
    hostile: bool


@dataclass(slots=True)
class Hit:
    """Something that may hurt a body."""

    target: int
    by: Attacker
    means: Means
    damage: float
    at: Vec
    direction: Vec = (0.0, 0.0)
    attack_id: int = 0
    """Shared by the hits of one volley, swing or dash."""
    hurtbox: int = 0
    """An index into the target's `Hurtboxes`."""
    knockback: float = 0.0
    """Tiles a second."""
    statuses: tuple[str, ...] = ()
    bullet: int = -1
    """The bullet's column in the pool, on this tick."""
    pierces: int = 0
    """How many bodies that bullet can pass through."""
    last_ignored_by: int = 0
    """The body that this bullet last flew harmlessly through, and may still be in."""
    lethal: bool = False
    """Whether it kills whatever is not a boss."""
    breaks_guard: bool = False
    outcome: HitOutcome | None = None


class Hits(list[Hit]):
    """Hits waiting for the damage system."""


class ResolvedHits(list[Hit]):
    """This tick's hits, each with its outcome."""


@dataclass(slots=True, kw_only=True)
class Blast:
    """An explosion."""

    at: Vec
    by: Attacker
    radius: float
    damage: float
    statuses: tuple[str, ...] = ()


class Blasts(list[Blast]):
    """Blasts waiting to go off."""


@dataclass(slots=True, kw_only=True)
class Arrival:
    """Something about to be spawned."""

    archetype: str
    at: Vec
    begins_at: int
    due_at: int
    zone: str = ""
    """The encounter that it will join, if any."""


class Arrivals(list[Arrival]):
    """What is on its way to a board."""


@dataclass(slots=True, kw_only=True)
class Teleport:
    """A body to be put on the safe floor nearest to a point."""

    body: int
    near: Vec


class Teleports(list[Teleport]):
    """Bodies waiting for the placement system."""


@dataclass(slots=True, kw_only=True)
class Award:
    """Points that no kill earned."""

    seat: int
    source: str
    points: int


class Awards(list[Award]):
    """Points waiting for the ledger."""


class LifeGifts(list[int]):
    """Lives to be added."""


class EmberGifts(list[int]):
    """Embers to be added; negative for a purchase."""


class RelicGifts(list[str]):
    """Relics by name. An empty name is any that the party lacks."""


class CardGifts(list[tuple[int, str]]):
    """Cards by seat and name. An empty name is the top of the deck."""


class BuffGifts(list[tuple[int, Buff]]):
    """Buffs by body."""


class ShieldGifts(list[tuple[int, int]]):
    """Shield charges by body."""


class StatusGifts(list[tuple[int, str]]):
    """Statuses by body."""


class PromptGifts(list[str]):
    """Things to tell the players."""


@dataclass(slots=True, kw_only=True)
class Gifts:
    """What pickups, cards and triggers have promised. The system that owns a value empties its queue."""

    awards: Awards = field(default_factory=Awards)
    lives: LifeGifts = field(default_factory=LifeGifts)
    embers: EmberGifts = field(default_factory=EmberGifts)
    relics: RelicGifts = field(default_factory=RelicGifts)
    cards: CardGifts = field(default_factory=CardGifts)
    buffs: BuffGifts = field(default_factory=BuffGifts)
    shields: ShieldGifts = field(default_factory=ShieldGifts)
    statuses: StatusGifts = field(default_factory=StatusGifts)
    prompts: PromptGifts = field(default_factory=PromptGifts)


ALL_GIFTS = (
    Awards,
    LifeGifts,
    EmberGifts,
    RelicGifts,
    CardGifts,
    BuffGifts,
    ShieldGifts,
    StatusGifts,
    PromptGifts,
)
