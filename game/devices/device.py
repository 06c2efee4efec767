"""The input state of one player's device: half of the keyboard, perhaps with the mouse, or a pad."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.offers import NO_CHOICE
from components.units import Vec
from game.devices.keyboard.layout import KeyboardLayout
from game.storage.bindings import Bindings, Scheme

DeviceKind = Literal["keyboard", "arrows", "pad"]
"""`arrows` is the second player's half of the keyboard."""
PadModel = Literal["xbox_360", "xbox_one", "ps3", "ps4", "ps5", "nintendo"]
MenuAction = Literal["up", "down", "left", "right", "accept", "back", "other", ""]
"""What a control means in a menu. `other` is a screen's secondary action, such as changing colour."""


@dataclass(slots=True, eq=False)
class Device:
    """Devices are compared by identity, so that two identical pads are two devices."""

    kind: DeviceKind
    connected: bool = True
    held: set[str] = field(default_factory=set)
    tapped: set[str] = field(default_factory=set)
    """The controls pressed since the last tick, even those that are already released."""
    travel: int = 0
    """A room chosen on the map since the last tick, as `Command.travel`."""
    hovered_choice: int = NO_CHOICE
    """Which of the relics on offer the mouse is over."""
    sticks: dict[str, Vec] = field(default_factory=dict)
    """`leftstick` and `rightstick`, from -1 to 1 with y down."""
    aims_with_mouse: bool = False
    yaw: float | None = None
    """In first person, the way that its player faces, in radians. Moving and aiming are relative to it."""
    aim_offset: float = 0.0
    """In first person, the radians by which aim assist turned the last Command's aim."""
    layout: KeyboardLayout = field(default_factory=KeyboardLayout)
    model: PadModel = "xbox_360"
    """Which button names a pad shows."""

    @property
    def schemes(self) -> tuple[Scheme, ...]:
        """The bindings that apply to it. A solo keyboard player can use the second player's keys too."""
        return ("keyboard", "mouse", "arrows") if self.kind == "keyboard" else (self.kind,)

    @property
    def menu_buttons(self) -> tuple[str, str]:
        """A pad's buttons for accept and back. Nintendo has A on the right and B at the bottom."""
        return ("b", "a") if self.model == "nintendo" else ("a", "b")

    def actions(self, controls: set[str], bindings: Bindings) -> set[str]:
        """The actions that these controls are bound to."""
        return {
            action
            for scheme in self.schemes
            for action, control in bindings[scheme].items()
            if self.layout.resolve(control) in controls
        }

    def release_all(self) -> None:
        """Treat every control as released and both sticks as centred."""
        self.held.clear()
        self.tapped.clear()
        self.travel = 0
        self.sticks.clear()


class Press(NamedTuple):
    """A control went down, or a direction that is held in a menu repeated."""

    device: Device
    control: str
    """Empty when a stick was pushed, and for a repeat."""
    menu: MenuAction
    action: str
    """The action that it is bound to in play, if any."""
