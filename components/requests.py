"""Request queues, through which one system asks another to act. Any may append, and one empties each."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.events import HitOutcome
from components.offers import OfferRequests
from components.props import Buff
from components.resource import BoardResource, Resource
from components.run import Result
from components.scene import ShotStyle
from components.units import ENEMY_TEAM, NO_SEAT, Vec

HitKind = Literal["shot", "swing", "dash", "blast", "beam", "hazard", "status", "water"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Attacker:
    """The source of an attack. The body may have died since it attacked."""

    body: int = 0
    seat: int = NO_SEAT
    archetype: str
    team: int = ENEMY_TEAM
    """A `Team.id`."""


@dataclass(slots=True)
class Hit:
    """Something that may hurt a body."""

    target: int
    by: Attacker
    means: HitKind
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
    defence: str = ""
    """The defence that decided the outcome, if any."""


class Hits(list[Hit], Resource):
    """Hits waiting for the damage system."""


class ResolvedHits(list[Hit], Resource):
    """This tick's hits, each with its outcome. The plain shots of a `ShotBatch` are left out."""


@dataclass(slots=True, kw_only=True, eq=False)
class ShotBatch(Resource):
    """Shots' hits in bulk, for a tick with so many that making a `Hit` of each would be slow.

    `systems/damage/plain_shots.py` resolves them, and says which hits are "plain".
    """

    is_allowed: bool = False
    """False if a system in this match needs to see every `Hit`, as the one that sorts them in versus does."""
    place: int = 0
    """How many of the queued `Hits` come before these."""
    bullets: list[int] = field(default_factory=list)
    """For each hit, the bullet's column in the pool."""
    struck: list[tuple[int, int]] = field(default_factory=list)
    """For each hit, the body and the index of its hurtbox."""
    table: NDArray[np.float64] = field(default_factory=lambda: np.zeros((0, 0)))
    """For each hit, a copy of that column."""
    styles: tuple[ShotStyle, ...] = ()
    landed: list[int] = field(default_factory=list)
    """Once they are resolved, the bullets whose plain hits landed."""
    ignored: dict[int, int] = field(default_factory=dict)
    """The bullets whose plain hits were ignored, each with the body that ignored it."""

    def drop_hits(self) -> None:
        """Empty the queue."""
        self.place, self.bullets, self.struck, self.table, self.styles = 0, [], [], np.zeros((0, 0)), ()


@dataclass(slots=True, kw_only=True)
class Blast:
    """An explosion."""

    at: Vec
    by: Attacker
    radius: float
    damage: float
    statuses: tuple[str, ...] = ()


class Blasts(list[Blast], Resource):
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
    brought_by: int = 0
    """The body that summoned or spawned it, if any."""


class Arrivals(list[Arrival], BoardResource):
    """The entities that are waiting to spawn on a board."""


@dataclass(slots=True, kw_only=True)
class Teleport:
    """A body to be put on the safe floor nearest to a point."""

    body: int
    near: Vec
    keeps_apart: bool = True
    """Whether it is put down clear of the knights."""
    begins_at: int = 0
    due_at: int = 0
    """Until this tick the body stays where it is, and a rune marks where it will appear."""


class Teleports(list[Teleport], Resource):
    """Bodies waiting to be teleported."""


@dataclass(slots=True, kw_only=True)
class Award:
    """Points for something other than a kill."""

    seat: int
    source: str
    points: int


class Awards(list[Award], Resource):
    """Points waiting for the ledger."""


class Heals(list[tuple[int, float]], Resource):
    """Requests to heal, each an entity and a number of health points."""


class Hides(list[tuple[int, int]], Resource):
    """Requests to hide, each an entity and a number of ticks."""


class Reloads(list[tuple[int, float]], Resource):
    """By body, the fraction of its guns' ammunition to give back, and of their heat to take away."""


class DashRefills(list[int], Resource):
    """Bodies that are to get a dash charge back at once."""


class ShotClear(NamedTuple):
    """A circle in which the shots of every other team vanish."""

    at: Vec
    radius: float
    by: Attacker


class ShotClears(list[ShotClear], Resource):
    """Circles waiting to be cleared of shots."""


class Removals(list[int], Resource):
    """Bodies that are to vanish."""


class LifeGrants(list[int], Resource):
    """Lives to be added."""


class CurrencyGrants(list[tuple[str, int]], Resource):
    """Amounts to be added, each with the name of its currency; negative for a purchase."""


class RelicGrants(list[tuple[int, str]], Resource):
    """Relics by seat and name. `NO_SEAT` is every seat in use, and an empty name is one drawn at random."""


class CardGrants(list[tuple[int, str]], Resource):
    """Cards by seat and name. An empty name is the top of the deck."""


class BuffGrants(list[tuple[int, Buff]], Resource):
    """Buffs waiting to be given, each an entity and a buff."""


class ShieldGrants(list[tuple[int, int]], Resource):
    """Shields waiting to be given, each an entity and a number of charges."""


class StatusGrants(list[tuple[int, str]], Resource):
    """Statuses waiting to be given, each an entity and a status's name."""


class PromptGrants(list[str], Resource):
    """Messages waiting to be shown to the players."""


class EndRequests(list[Result], Resource):
    """Asks for the match to end. The first request decides the result, and play stops as it is made."""


ALL_GRANTS = (
    Awards,
    LifeGrants,
    CurrencyGrants,
    RelicGrants,
    CardGrants,
    BuffGrants,
    ShieldGrants,
    StatusGrants,
    PromptGrants,
    OfferRequests,
)
"""The queues through which pickups, cards and triggers give things."""


class BossWound(NamedTuple):
    """Health that a seat took from a boss."""

    boss: int
    seat: int
    fraction: float
    """The health taken, as a fraction of the boss's full health."""


class BossWounds(list[BossWound], Resource):
    """The damage that bosses took on this tick, which is scored."""
