"""What to call a device's controls on screen."""

from game.devices.bindings import BUTTONS, DIRECTIONS, QWERTY, control_label
from game.devices.device import Device, Kind
from game.options import Options
from game.words import say


def play_labels(device: Device, options: Options) -> dict[str, str]:
    """`move`, `aim`, `pause` and the six buttons, as this device has them now."""
    own = options.bindings[device.kind]
    clicks = options.bindings["mouse"] if device.points else {}
    labels = {action: control_label(clicks.get(action) or own[action]) for action in (*BUTTONS, "pause")}
    if device.kind == "pad":
        sticks = [say("controls.left_stick"), say("controls.right_stick")]
        move, aim = reversed(sticks) if options.swap_sticks else sticks
        return labels | {"move": move, "aim": aim}
    if device.kind == "keyboard":
        labels["pause"] = " / ".join(map(control_label, filter(None, ("ESCAPE", clicks.get("pause")))))
    if all(own[way] == QWERTY["arrows"][way] for way in DIRECTIONS):
        move = say("controls.arrow_keys")
    else:
        keys = [control_label(own[way]) for way in ("up", "left", "down", "right")]
        move = ("" if all(len(key) == 1 for key in keys) else " ").join(keys)
    aim = "mouse" if device.points else "auto_aim" if device.kind == "arrows" else "mouse_or_auto_aim"
    return labels | {"move": move, "aim": say(f"controls.{aim}")}


def menu_labels(device: Device, options: Options, *, own_keys: bool = False) -> dict[str, str]:
    """`choose`, `accept`, `back` and `other`. `own_keys` tells the second keyboard player from the first."""
    if device.kind == "pad":
        choose, controls = say("controls.dpad"), ["a", "b", "x"]
    elif device.kind == "arrows" and own_keys:
        choose = say("controls.arrow_keys")
        controls = [options.bindings["arrows"][action] for action in ("fire", "dash", "melee")]
    else:
        choose, controls = say("controls.arrow_keys"), ["ENTER", "ESCAPE", "TAB"]
    return dict(zip(("accept", "back", "other"), map(control_label, controls), strict=True)) | {
        "choose": choose
    }


def join_label(kind: Kind, options: Options) -> str:
    """The control that seats a device. Enter is the first player's, unless the second binds it."""
    if kind == "pad":
        return control_label("a")
    has_enter = kind == "keyboard" and "ENTER" not in options.bindings["arrows"].values()
    return control_label("ENTER" if has_enter else options.bindings[kind]["fire"])
