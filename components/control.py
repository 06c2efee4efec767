"""What a body wants to do, and who decides it: a player or a brain."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from components.markers import internal
from components.units import LONG_AGO, BrainName, Tiles, Vec

EVERY_SLOT = "*"

Strike = Literal["light", "heavy", "special"]


@dataclass(slots=True, kw_only=True)
class Intent:
    """What a body is trying to do. A Command or a brain writes it; later systems cannot tell which."""

    move: Vec = field(default=(0.0, 0.0), init=False)
    """At most one unit long."""
    aim: Vec | None = field(default=None, init=False)
    """A unit vector, or None to look where it walks."""
    auto_aim: bool = field(default=False, init=False)
    """Whether to aim at the nearest enemy, for a player who has no mouse or aiming stick."""
    track: bool = field(default=False, init=False)
    """Aim at the target in `Targeting` instead, wherever it is on each tick."""
    fire: tuple[str, ...] = field(default=(), init=False)
    """The weapon slots whose triggers are held, or `EVERY_SLOT`."""
    dash: bool = field(default=False, init=False)
    strike: Strike | None = field(default=None, init=False)
    strike_held: int = field(default=0, init=False)
    """How many ticks the melee button has been held, or -1 once that press has made an attack."""
    block: bool = field(default=False, init=False)
    """Whether the button that raises a `Block` is down."""
    play_card: bool = field(default=False, init=False)
    next_card: bool = field(default=False, init=False)
    use: bool = field(default=False, init=False)


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerControlled:
    """Ties a body to the seat whose Commands drive it."""

    seat: int


@dataclass(slots=True, kw_only=True)
class Targeting:
    """Chooses a body's target: the nearest living body of another team."""

    range: Tiles = 512.0
    """How far away it notices a target, in tiles."""
    interval: Annotated[float, Interval(ge=0.02, le=60)] = 0.25
    """How often it chooses its target again, in seconds."""
    loyalty: Annotated[float, Interval(ge=1, le=20)] = 1.25
    """How many times nearer another target must be to draw it away."""
    target: int | None = field(default=None, init=False)
    in_sight: bool = field(default=False, init=False)
    last_seen: Vec | None = field(default=None, init=False)
    """Where the target was when sight was lost, until that spot has been searched."""
    chooses_at: int = field(default=0, init=False)
    """The tick on which it next chooses a target."""
    chosen_at: int = field(default=0, init=False)
    """The tick on which the target last changed."""
    seen_at: int = field(default=0, init=False)
    """The last tick on which the target was seen."""


@dataclass(slots=True, kw_only=True)
class Brain:
    """Controls a body with a behaviour tree, and holds that body's progress through it."""

    needs: ClassVar = (Intent, Targeting)

    tree: BrainName
    """A file in `brains/`."""
    interval: Annotated[float, Interval(ge=0.02, le=2)] = 0.1
    """How often the tree is run, in seconds."""
    thinks_at: int = field(default=0, init=False)
    """The tick on which the tree next runs."""
    running: dict[int, tuple[int, ...]] = field(default_factory=dict, init=False)
    """The state of each node that is running, by node number, innermost first."""
    persistent: dict[int, int] = field(default_factory=dict, init=False)
    """State that a node keeps even while it is not running, such as a cooldown's end, by node number."""
    goal: Vec | None = field(default=None, init=False)
    """Where it is walking to."""
    detour: Vec | None = field(default=None, init=False)
    """The waypoint that it is heading for on the way there."""
    detour_ends_at: int = field(default=0, init=False)
    candidates: tuple[Vec, ...] = field(default=(), init=False)
    """The spots that it last chose among, which the inspector draws."""
    cast_at: int = field(default=LONG_AGO, init=False)
    """The tick on which it last summoned, blessed or did an action. The Scene shows an attack pose."""
    phase: int = field(default=0, init=False)
    """The last `phase` node entered."""
