"""Which control does what. A control is named as pyglet names it: `W`, `SPACE`, `righttrigger`."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.words import tables

Scheme = Literal["keyboard", "mouse", "arrows", "pad"]
"""The first player's keys, the mouse that goes with them, the second player's keys, and every pad."""
Bindings = Mapping[Scheme, Mapping[str, str]]
"""Each scheme's control for each action. Only the mouse may leave an action unbound, as the empty string."""

SCHEMES: tuple[Scheme, ...] = ("keyboard", "mouse", "arrows", "pad")
DIRECTIONS = ("up", "down", "left", "right")
BUTTONS = ("fire", "dash", "melee", "play_card", "next_card", "use")
ACTIONS = (*DIRECTIONS, *BUTTONS, "pause")

FULL_SCREEN_KEY = "F11"
INSPECTOR_KEY = "F3"
RESERVED_KEYS = ("ESCAPE", FULL_SCREEN_KEY, INSPECTOR_KEY)
MOUSE_CONTROLS = ("MOUSE_LEFT", "MOUSE_RIGHT", "MOUSE_MIDDLE", "MOUSE_4", "MOUSE_5", "WHEEL_UP", "WHEEL_DOWN")
PAD_CONTROLS = (
    *("a", "b", "x", "y", "back", "start", "dpup", "dpdown", "dpleft", "dpright"),
    *("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "leftstick", "rightstick"),
)


def _scheme(controls: str) -> dict[str, str]:
    return dict(zip(ACTIONS, controls.split(), strict=True))


QWERTY: Bindings = {
    "keyboard": _scheme("W S A D F SPACE G Q R E P"),
    "mouse": dict.fromkeys(ACTIONS, "")
    | {"fire": "MOUSE_LEFT", "melee": "MOUSE_RIGHT", "next_card": "WHEEL_DOWN", "pause": "MOUSE_MIDDLE"},
    "arrows": _scheme("UP DOWN LEFT RIGHT K L J I O U M"),
    "pad": _scheme(
        "dpup dpdown dpleft dpright righttrigger lefttrigger rightshoulder leftshoulder y a start"
    ),
}
AZERTY: Bindings = {**QWERTY, "keyboard": _scheme("Z S Q D F SPACE G A R E P")}
LAYOUTS = {"qwerty": QWERTY, "azerty": AZERTY}


class Slot(NamedTuple):
    """A place that holds one control."""

    scheme: Scheme
    action: str


SLOTS = tuple(Slot(scheme, action) for scheme in SCHEMES for action in ACTIONS)


def fits(scheme: Scheme, control: str) -> bool:
    """Whether a scheme can hold this control."""
    if scheme == "pad":
        return control in PAD_CONTROLS
    if scheme == "mouse":
        return control in ("", *MOUSE_CONTROLS)
    is_key = control.replace("_", "").isalnum() and control == control.upper() and len(control) <= 24
    return is_key and control not in (*RESERVED_KEYS, *MOUSE_CONTROLS)


def holder(bindings: Bindings, control: str) -> Slot | None:
    """The slot that holds a control. There is at most one, since two players share the keyboard."""
    return next((slot for slot in SLOTS if control and bindings[slot.scheme][slot.action] == control), None)


def rebind(bindings: Bindings, slot: Slot, control: str) -> Bindings:
    """Put a control in a slot. A slot that had it takes this one's old control in exchange."""
    changed = {scheme: dict(controls) for scheme, controls in bindings.items()}
    if other := holder(bindings, control):
        changed[other.scheme][other.action] = bindings[slot.scheme][slot.action]
    changed[slot.scheme][slot.action] = control
    return changed


def with_layout(bindings: Bindings, layout: str) -> Bindings:
    """Both players' keys as a preset has them. The mouse and pads are left alone."""
    return {**bindings, "keyboard": LAYOUTS[layout]["keyboard"], "arrows": LAYOUTS[layout]["arrows"]}


def control_label(control: str) -> str:
    """What is printed on a control."""
    return tables()["controls"].get(control) or control.replace("_", " ").strip().title()
