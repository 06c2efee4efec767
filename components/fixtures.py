"""The components of fixtures, which are the parts of a map that change, and of the orb.

| a fixture | is an entity with |
|---|---|
| barrier | `GroundPatch`, `ZoneLock` |
| door | `GroundPatch`, `SwitchLink`, `Door` |
| bridge | `GroundPatch`, `SwitchLink`, `Bridge` |
| tide | `GroundPatch`, `SwitchLink`, `TideCycle` |
| an endless arena's flood or cover | `GroundPatch`, `LayoutMember` |
"""

from dataclasses import dataclass
from typing import Literal

from components.events import FixtureKind
from components.level import Link, Rect
from components.units import Vec


@dataclass(slots=True, kw_only=True)
class GroundPatch:
    """Changes the flags of a rectangle of ground, in one way when it is active and in another when not."""

    kind: FixtureKind
    """What it looks and sounds like."""
    area: Rect
    active: bool = False
    """Shut, risen or flooded."""
    marks: int
    """The flags that it always sets."""
    sets: int = 0
    """The flags that it sets while it is active."""
    clears: int = 0
    """The flags that it clears while it is active."""
    skips: int = 0
    """It leaves alone any tile that has one of these flags."""


@dataclass(slots=True, kw_only=True)
class SwitchLink:
    """Connects a fixture to the switches that power it."""

    link: Link
    places: tuple[Vec, ...]
    """Where each of the switches is, for drawing the wires."""
    powered: bool = False
    latched: bool = False
    """Whether it now stays powered for good."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ZoneLock:
    """Shuts a fixture while there is a fight in a zone that it touches."""

    zone: str = ""
    """If set, it is also shut until this zone is cleared."""


@dataclass(frozen=True, slots=True)
class Door:
    """Opens a fixture while it is powered."""


@dataclass(frozen=True, slots=True)
class Bridge:
    """Raises a fixture while it is powered."""


@dataclass(slots=True, kw_only=True)
class TideCycle:
    """Floods and drains a fixture, which stays drained while it is powered."""

    period: int
    """The length of a whole cycle in ticks, or 0 to stay flooded."""
    offset: int
    """How far into its cycle it starts, in ticks."""
    rises_after: int = 0
    """If set, it floods this many ticks into a fight round it, instead of in a cycle."""
    warned_ticks: int = 0
    """Ticks for which it has been warning of the next flood."""


@dataclass(slots=True, kw_only=True)
class LayoutMember:
    """Raises a fixture for the endless rounds that use one of its layouts."""

    layouts: tuple[str, ...]
    warning: float = 0.0
    """From 0 to 1 as it is about to rise."""


@dataclass(slots=True, kw_only=True)
class Orb:
    """The party's light. It is carried, thrown and recalled, and cannot be lost."""

    at: Vec
    state: Literal["carried", "thrown", "resting", "returning"] = "carried"
    bearer: int = 0
    """The seat that holds it, or last did."""
    heading: Vec = (0.0, 1.0)
    flight_left: float = 0.0
    """Tiles that the throw has still to cover."""
