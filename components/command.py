"""One seat's input for one tick: the only way into a match, for people, bots and replays alike."""

from dataclasses import dataclass
from math import sqrt

from components.resource import Resource

MOVE_STEPS = 127
AIM_STEPS = 4096


@dataclass(frozen=True, slots=True, kw_only=True)
class Occupant:
    """Who sits in a seat."""

    colour: int
    """An index into `COLOURS`."""
    bot: bool = False
    knight: str = ""
    """The archetype of the seat's next body. Empty means the rules' own knight."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Command:
    """One player's input for one tick.

    It holds whole numbers, so that a replay stores exactly what the match saw. x is to the right, and y is
    down.
    """

    move: tuple[int, int] = (0, 0)
    """The movement stick. At full tilt, the vector's length is `MOVE_STEPS`."""
    aim: tuple[int, int] = (0, 0)
    """Only its direction counts. (0, 0) keeps the last aim."""
    auto_aim: bool = False
    """Aim at the nearest enemy in sight instead. It is for a player who has no mouse or aiming stick."""
    fire: bool = False
    """Whether the button is held, or was tapped since the last tick."""
    melee: bool = False
    """Held, or tapped since the last tick."""
    dash: bool = False
    """Whether the button was pressed since the last tick. The same goes for the buttons below."""
    play_card: bool = False
    next_card: bool = False
    use: bool = False
    join: Occupant | None = None
    """Fills the seat, or takes over its knight as it stands."""
    leave: bool = False
    travel: int = 0
    """A room chosen on the map since the last tick: its place in `Scene.rooms`, counted from 1."""


def quantised_move(x: float, y: float) -> tuple[int, int]:
    """A stick position, clamped to the unit circle, as `Command.move`."""
    scale = MOVE_STEPS / max(1.0, sqrt(x * x + y * y))
    return round(x * scale), round(y * scale)


def quantised_aim(x: float, y: float) -> tuple[int, int]:
    """A direction of any length as `Command.aim`."""
    length = sqrt(x * x + y * y)
    return (round(x / length * AIM_STEPS), round(y / length * AIM_STEPS)) if length else (0, 0)


class SeatCommands(list[Command], Resource):
    """This tick's Command for each seat."""
