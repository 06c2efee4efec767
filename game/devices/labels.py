"""The names of a device's controls, as they are shown on screen."""

from game.content.keycaps import CapShape, ControlName
from game.content.words import say, tables
from game.devices.commands import turning_controls
from game.devices.device import Device
from game.storage.bindings import BUTTONS, DEFAULT_BINDINGS, DIRECTIONS
from game.storage.options import Options

PAD_FAMILIES = {"ps3": "playstation", "ps4": "playstation", "ps5": "playstation"}
PLAYSTATION_SHAPES: dict[str, CapShape] = {"a": "cross", "b": "circle", "x": "square", "y": "triangle"}
MOUSE_SHAPES: dict[str, CapShape] = {
    "MOUSE_LEFT": "mouse_left",
    "MOUSE_RIGHT": "mouse_right",
    "MOUSE_MIDDLE": "mouse_middle",
}


def control_label(control: str, device: Device) -> str:
    """What is printed on a control of this device."""
    control, words = device.layout.resolve(control), tables()["controls"]
    return ControlName(
        device.layout.labels.get(control)
        or words.get(f"{device.model}_{control}")
        or words.get(f"{PAD_FAMILIES.get(device.model, device.model)}_{control}")
        or words.get(control)
        or control.replace("_", " ").strip().title()
    ).shaped(_shape_of(control, device))


def _shape_of(control: str, device: Device) -> CapShape:
    if device.kind != "pad":
        return MOUSE_SHAPES.get(control, "key")
    family = PAD_FAMILIES.get(device.model, device.model)
    if family == "playstation":
        return PLAYSTATION_SHAPES.get(control, "button")
    return "button" if family == "nintendo" else "xbox"


def _pad_part(name: str) -> str:
    return ControlName(say(f"controls.{name}")).shaped("button")


def direction_label(name: str, device: Device) -> str:
    """A pair of directions from `[controls]` in the words, as keys or as a pad's D-pad."""
    return _pad_part(name) if device.kind == "pad" else say(f"controls.{name}")


def play_labels(device: Device, options: Options) -> dict[str, str]:
    """The labels for `move`, `aim`, `pause` and the six buttons."""
    bound = device.layout.resolve_all(options.bindings)[device.kind]
    clicks = options.bindings["mouse"] if device.aims_with_mouse else {}
    labels = {
        action: control_label(clicks.get(action) or bound[action], device) for action in (*BUTTONS, "pause")
    }
    if device.kind == "pad":
        sticks = [_pad_part("left_stick"), _pad_part("right_stick")]
        move, aim = reversed(sticks) if options.swap_sticks else sticks
        return labels | {"move": move, "aim": aim}
    if device.kind == "keyboard":
        pausing = filter(None, ("ESCAPE", clicks.get("pause")))
        labels["pause"] = " / ".join(control_label(control, device) for control in pausing)
    if all(bound[direction] == DEFAULT_BINDINGS["arrows"][direction] for direction in DIRECTIONS):
        move = say("controls.arrow_keys")
    else:
        keys = [control_label(bound[direction], device) for direction in ("up", "left", "down", "right")]
        move = ("" if all(len(key) == 1 for key in keys) else " ").join(keys)
    if device.yaw is not None and not device.aims_with_mouse:
        turn = " / ".join(control_label(key, device) for key in turning_controls(device, options))
        return labels | {
            "move": move,
            "aim": turn if device.kind == "arrows" else say("controls.mouse_or_keys", keys=turn),
        }
    without_mouse = "auto_aim" if device.kind == "arrows" else "mouse_or_auto_aim"
    aim = "mouse" if device.aims_with_mouse else without_mouse
    return labels | {"move": move, "aim": say(f"controls.{aim}")}


def menu_labels(device: Device, options: Options, *, own_keys: bool = False) -> dict[str, str]:
    """The labels for `choose`, `accept`, `back` and `other`.

    With `own_keys`, the second keyboard player is shown their own keys in place of Enter, Esc and Tab.
    """
    if device.kind == "pad":
        controls = [*device.menu_buttons, "x"]
    elif device.kind == "arrows" and own_keys:
        controls = [options.bindings["arrows"][action] for action in ("fire", "dash", "melee")]
    else:
        controls = ["ENTER", "ESCAPE", "TAB"]
    accept, back, other = (control_label(control, device) for control in controls)
    choose = _pad_part("dpad") if device.kind == "pad" else say("controls.arrow_keys")
    return {"choose": choose, "accept": accept, "back": back, "other": other}


def join_label(device: Device, options: Options) -> str:
    """The control that gives a device a seat. Enter is the first player's, unless the second has bound it."""
    if device.kind == "pad":
        return menu_labels(device, options)["accept"]
    bindings = device.layout.resolve_all(options.bindings)
    has_enter = device.kind == "keyboard" and "ENTER" not in bindings["arrows"].values()
    return control_label("ENTER" if has_enter else bindings[device.kind]["fire"], device)
