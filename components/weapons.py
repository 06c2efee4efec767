"""Components for attacking: a body's guns and its melee swings."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from annotated_types import Len

from components.body import Team
from components.control import Intent, Strike
from components.markers import internal
from components.units import LONG_AGO, AttackName, Vec, WeaponName


@internal
@dataclass(slots=True, kw_only=True)
class ConstraintState:
    """The state of one weapon constraint: an amount such as heat, and the tick on which it was set."""

    level: float = 0.0
    at: int = LONG_AGO


ConstraintStates = dict[tuple[int, ...], ConstraintState]
"""Keyed by `(constraint index,)` for a weapon's own, or by `(modifier index, constraint index)`."""


@internal
@dataclass(slots=True, kw_only=True)
class HeldShot:
    """A bullet that orbits its owner."""

    bullet: int
    """Its id in the pool."""
    since: int


@internal
@dataclass(slots=True, kw_only=True)
class WeaponSlot:
    """The working state of the weapon in one slot."""

    weapon: str
    armed_at: int
    fired_at: int = LONG_AGO
    states: ConstraintStates = field(default_factory=dict)
    charging_since: int | None = None
    charged_at: int = LONG_AGO
    """The tick on which the charge in progress will be full."""
    volleys_fired: int = 0
    volleys_left: int = 0
    next_volley_at: int = LONG_AGO
    opening_aim: Vec = (0.0, 1.0)
    """The aim when the trigger was pulled."""
    busy_until: int = LONG_AGO
    """The tick on which the beams that it has fired go out."""
    held: dict[int, HeldShot] = field(default_factory=dict)
    """The orbiting shots, by their place in the ring."""


@dataclass(slots=True, kw_only=True)
class Weapon:
    """The guns that a body carries, in named slots."""

    needs: ClassVar = (Intent, Team)

    slots: Annotated[dict[str, WeaponName], Len(0, 16)]
    """A file in `weapons/` for each slot name. A pickup's weapon replaces the first."""
    swaps: Annotated[dict[str, WeaponName], Len(0, 16)] = field(default_factory=dict)
    """For a weapon that a pickup, card or relic grants, the one that this body takes up instead."""
    interval_scale: float = field(default=1.0, init=False)
    """The difficulty's multiplier on the time between shots."""
    armed: dict[str, WeaponSlot] = field(default_factory=dict, init=False)
    """The state of the weapon that is equipped in each slot."""
    item_states: dict[tuple[str, str], ConstraintStates] = field(default_factory=dict, init=False)
    """The constraint states of each card's and relic's modifiers."""


@internal
@dataclass(slots=True, kw_only=True)
class Swing:
    """One melee attack in progress."""

    attack: str
    attack_id: int
    direction: Vec
    began_at: int
    active_at: int
    recovers_at: int
    ends_at: int
    struck: list[int] = field(default_factory=list)
    """The bodies that it has hit."""


@dataclass(slots=True, kw_only=True)
class Melee:
    """The swings that a body can make."""

    needs: ClassVar = (Intent, Team)

    light: AttackName = ""
    """The attack made by tapping the button: a file in `attacks/`."""
    heavy: AttackName = ""
    """The attack made by holding the button."""
    special: AttackName = ""
    """The attack made by pressing the button during a dash."""
    interval_scale: float = field(default=1.0, init=False)
    """The difficulty's multiplier on the time between swings."""
    swing: Swing | None = field(default=None, init=False)
    queued: Strike | None = field(default=None, init=False)
    """A strike asked for during the swing in progress."""
    ready_at: int = field(default=LONG_AGO, init=False)
    follow_up: str = field(default="", init=False)
    """The attack that a light strike makes until `combo_ends_at`."""
    combo_ends_at: int = field(default=LONG_AGO, init=False)
