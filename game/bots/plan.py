"""What a bot has decided to do, before dodging adjusts it."""

from dataclasses import dataclass

from components.command import quantised_move
from components.units import Vec
from game.bots.skill import WALK_SPEED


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

    def stick(self, ticks: int) -> tuple[int, int]:
        """The `Command.move` that covers the distance, or as much of it as it can, in this many ticks."""
        tilt = min(1.0, self.distance / (WALK_SPEED * ticks))
        return quantised_move(self.direction[0] * tilt, self.direction[1] * tilt)
