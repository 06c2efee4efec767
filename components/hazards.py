"""Attacks that outlast the moment of firing and are not bullets: beams, ground hazards and emitters."""

from dataclasses import dataclass, field

from components.events import HazardKind
from components.requests import Attacker
from components.resource import BoardResource
from components.units import Vec
from components.weapons import ConstraintStates

MAX_HAZARDS = 256
"""Beams, lobs and ground hazards past this many are not made."""
MAX_EMITTERS = 1000
"""The most emitters that can exist at once. Any further burst does not fire."""


@dataclass(slots=True, kw_only=True)
class Hazard:
    """A beam, a lobbed shot or a patch of ground. It is shown as a warning first, and then it hurts."""

    kind: HazardKind
    by: Attacker
    attack_id: int
    at: Vec
    """The centre of a circle, or where a beam starts."""
    radius: float
    """Tiles. For a beam, half of its width."""
    warned_at: int
    active_at: int
    ends_at: int
    """The first tick on which it is gone."""
    damage: float
    knockback: float = 0.0
    statuses: tuple[str, ...] = ()
    needs_dash: bool = False
    origin: Vec = (0.0, 0.0)
    """Where it was fired from. A beam's origin follows the body that holds it."""
    direction: Vec = (0.0, 1.0)
    """The aim that it was fired with. A beam points this way before it sweeps."""
    sweep: float = 0.0
    """Degrees clockwise that a beam turns while it is active."""
    reach: float = 0.0
    """Tiles that a beam covers if no wall is in the way."""
    length: float = 0.0
    """Tiles that it covers on this tick."""
    held_by: int = 0
    """The body that a beam moves and ends with, or 0."""
    sprite: str = ""
    """What a lob looks like in the air."""
    bursts_into: str = ""
    """The weapon that a lob fires as it lands."""
    touching: tuple[int, ...] = ()
    """The bodies that it tried to hit on the last tick."""
    spared_until: dict[int, int] = field(default_factory=dict)
    """For each body that it has hit, the tick on which it may hit that body again."""


class Hazards(list[Hazard], BoardResource):
    """Every beam, lob and ground hazard on a board."""


@dataclass(slots=True, kw_only=True)
class Emitter:
    """A weapon that fires once from a point, with no body to hold it."""

    weapon: str
    by: Attacker
    at: Vec
    aim: Vec
    starts_at: int
    warned_at: int | None = None
    """The tick on which its warning appeared, if it needs one of its own."""
    volleys_fired: int = 0
    states: ConstraintStates = field(default_factory=dict)


class Emitters(list[Emitter], BoardResource):
    """The emitters on a board that have volleys left to fire."""
