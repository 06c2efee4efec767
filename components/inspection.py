"""What the inspector is shown: plain data about the inside of a match."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.units import Vec


class Circle(NamedTuple):
    """A shape that the rules test against."""

    kind: Literal["body", "hurtbox", "hitbox", "touch"]
    x: float
    y: float
    radius: float
    entity: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Inspection:
    """One look inside a match."""

    circles: tuple[Circle, ...]
    paths: tuple[tuple[Vec, ...], ...]
    """The way that each walking enemy means to go."""
    candidates: tuple[Vec, ...]
    """Spots that brains last weighed for retreat or cover."""
    components: tuple[tuple[str, tuple[tuple[str, str], ...]], ...]
    """The chosen entity's components, each with its fields and their values."""
    tree: tuple[tuple[int, str, bool], ...]
    """Its behaviour tree: each node's depth, its kind, and whether it is running."""
    system_times: tuple[tuple[str, float], ...]
    """Milliseconds that each system took, smoothed, in pipeline order."""
    next_system: str
    """The system that runs next when a tick is half stepped; otherwise empty."""
