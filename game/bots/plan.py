"""What a bot has decided to do, before dodging adjusts it."""

from dataclasses import dataclass

from components.units import Vec


@dataclass(slots=True, kw_only=True)
class Plan:
    """One decision. By default it is to stand still."""

    direction: Vec = (1.0, 0.0)
    """A unit vector."""
    distance: float = 0.0
    """Tiles to go that way."""
    committed: bool = False
    """Whether it runs at an obstacle on purpose, so that dodging must not steer it."""
    dash: bool = False
    use: bool = False
    aim: Vec | None = None
