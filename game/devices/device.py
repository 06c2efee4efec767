"""What one person holds: half a keyboard, perhaps with the mouse, or a pad."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.units import Vec
from game.devices.bindings import Bindings, Scheme

Kind = Literal["keyboard", "arrows", "pad"]
MenuAction = Literal["up", "down", "left", "right", "accept", "back", "other", ""]
"""What a control means in a menu. `other` is a screen's second button."""


@dataclass(slots=True, eq=False)
class Device:
    """Compared by identity, which is what keeps identical pads apart."""

    kind: Kind
    connected: bool = True
    held: set[str] = field(default_factory=set)
    tapped: set[str] = field(default_factory=set)
    """Pressed since the last tick, even if let go since."""
    sticks: dict[str, Vec] = field(default_factory=dict)
    """`leftstick` and `rightstick`, with y down."""
    points: bool = False
    """Whether its owner is aiming with the mouse."""

    @property
    def schemes(self) -> tuple[Scheme, ...]:
        """The bindings that it answers to. The keyboard hears the second keys only while they are spare."""
        return ("keyboard", "mouse", "arrows") if self.kind == "keyboard" else (self.kind,)

    def actions(self, controls: set[str], bindings: Bindings) -> set[str]:
        """The actions that these controls are bound to."""
        return {
            action
            for scheme in self.schemes
            for action, control in bindings[scheme].items()
            if control in controls
        }

    def let_go(self) -> None:
        """Forget all that is held."""
        self.held.clear()
        self.tapped.clear()
        self.sticks.clear()


class Press(NamedTuple):
    """A control went down, or a direction that is held in a menu repeated."""

    device: Device
    control: str
    """Empty for a stick pushed over, and for a repeat."""
    menu: MenuAction
    action: str
    """What it is bound to in play, if anything."""
