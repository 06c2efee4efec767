"""Which control (a key, a mouse button or a pad button) is bound to each action.

A key is named by its position: `W` is the key where a US keyboard has W, whatever the player's layout
prints on it. A key that was bound in version 0.2.0 is named by what it types instead, as in `symbol:Z`.
Pad buttons have SDL's names, which are positions too: `a` is the bottom face button.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Scheme = Literal["keyboard", "mouse", "arrows", "pad"]
"""The first player's keys, the mouse that goes with them, the second player's keys, and every pad."""
Bindings = Mapping[Scheme, Mapping[str, str]]
"""Each scheme's control for each action. Only the mouse may leave an action unbound, as the empty string."""

SCHEMES: tuple[Scheme, ...] = ("keyboard", "mouse", "arrows", "pad")
KEY_SCHEMES: tuple[Scheme, ...] = ("keyboard", "arrows")
DIRECTIONS = ("up", "down", "left", "right")
BUTTONS = ("fire", "dash", "melee", "play_card", "next_card", "use")
ACTIONS = (*DIRECTIONS, *BUTTONS, "pause")

SYMBOL_PREFIX = "symbol:"
MAX_KEY_NAME_LENGTH = 24
FULL_SCREEN_KEY = "F11"
INSPECTOR_KEY = "F3"
RESERVED_KEYS = ("ESCAPE", FULL_SCREEN_KEY, INSPECTOR_KEY)
MOUSE_CONTROLS = ("MOUSE_LEFT", "MOUSE_RIGHT", "MOUSE_MIDDLE", "MOUSE_4", "MOUSE_5", "WHEEL_UP", "WHEEL_DOWN")
PAD_CONTROLS = (
    *("a", "b", "x", "y", "back", "start", "dpup", "dpdown", "dpleft", "dpright"),
    *("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "leftstick", "rightstick"),
)


def _by_action(controls: str) -> dict[str, str]:
    return dict(zip(ACTIONS, controls.split(), strict=True))


DEFAULT_BINDINGS: Bindings = {
    "keyboard": _by_action("W S A D F SPACE G Q R E P"),
    "mouse": dict.fromkeys(ACTIONS, "")
    | {"fire": "MOUSE_LEFT", "melee": "MOUSE_RIGHT", "next_card": "WHEEL_DOWN", "pause": "MOUSE_MIDDLE"},
    "arrows": _by_action("UP DOWN LEFT RIGHT K L J I O U M"),
    "pad": _by_action(
        "dpup dpdown dpleft dpright righttrigger lefttrigger rightshoulder leftshoulder y a start"
    ),
}


class BindingSlot(NamedTuple):
    """One action of one scheme. It holds one control."""

    scheme: Scheme
    action: str


SLOTS = tuple(BindingSlot(scheme, action) for scheme in SCHEMES for action in ACTIONS)


def is_bindable(scheme: Scheme, control: str) -> bool:
    """Whether this control may be bound in this scheme."""
    if scheme == "pad":
        return control in PAD_CONTROLS
    if scheme == "mouse":
        return control in ("", *MOUSE_CONTROLS)
    is_name = control.replace("_", "").isalnum() and control == control.upper()
    return (
        is_name and len(control) <= MAX_KEY_NAME_LENGTH and control not in (*RESERVED_KEYS, *MOUSE_CONTROLS)
    )


def find_slot(bindings: Bindings, control: str) -> BindingSlot | None:
    """The slot that a control is bound in. There is at most one, since two players share the keyboard."""
    return next((slot for slot in SLOTS if control and bindings[slot.scheme][slot.action] == control), None)


def rebind(bindings: Bindings, slot: BindingSlot, control: str) -> Bindings:
    """Put a control in a slot. If another slot had that control, the two slots swap controls."""
    changed = {scheme: dict(controls) for scheme, controls in bindings.items()}
    if other := find_slot(bindings, control):
        changed[other.scheme][other.action] = bindings[slot.scheme][slot.action]
    changed[slot.scheme][slot.action] = control
    return changed


def with_defaults(bindings: Bindings, schemes: tuple[Scheme, ...]) -> Bindings:
    """These bindings, with some schemes reset to their defaults."""
    return {**bindings, **{scheme: DEFAULT_BINDINGS[scheme] for scheme in schemes}}
