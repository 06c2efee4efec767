"""The viewer's controls, and how they are shown."""

from typing import Literal, NamedTuple

from game.content.keycaps import ControlName
from game.content.words import say
from game.devices.device import Device
from game.devices.labels import control_label, direction_label, menu_labels, play_labels
from game.replay.playback import Playback
from game.storage.options import Options

Control = Literal[
    "pause",
    "rewind",
    "skip",
    "step_back",
    "step",
    "previous_mark",
    "next_mark",
    "slower",
    "faster",
    "camera",
    "view",
    "close",
]

BUTTONS: dict[str, Control] = {
    "V": "view",
    "y": "view",
    "COMMA": "step_back",
    "PERIOD": "step",
    "PAGEUP": "previous_mark",
    "PAGEDOWN": "next_mark",
    "leftshoulder": "step_back",
    "rightshoulder": "step",
    "lefttrigger": "previous_mark",
    "righttrigger": "next_mark",
}
DIRECTIONS: dict[str, Control] = {"left": "rewind", "right": "skip", "up": "faster", "down": "slower"}
MENU: dict[str, Control] = {"accept": "pause", "other": "camera", "back": "close"}
ARROWS = {"UP", "DOWN", "LEFT", "RIGHT", "dpup", "dpdown", "dpleft", "dpright"}
ZOOM_KEYS = {"EQUAL": 1, "NUM_ADD": 1, "MINUS": -1, "NUM_SUBTRACT": -1}


class Legend(NamedTuple):
    """A control's name and what it does."""

    label: str
    text: str
    click: Control | None = None


def legends(device: Device, options: Options, playback: Playback, camera_is_free: bool) -> list[list[Legend]]:
    """The two rows of control hints for the device in use."""
    menu = menu_labels(device, options)
    if device.kind == "pad":
        sticks, speed = play_labels(device, options), direction_label("up_or_down", device)
        accept, pan, zoom = menu["accept"], sticks["move"], sticks["aim"]
        steps, marks = (
            _pair(device, "leftshoulder", "rightshoulder"),
            _pair(device, "lefttrigger", "righttrigger"),
        )
    else:
        accept, zoom = (
            control_label("SPACE", device),
            say("replay.zoom_controls", keys=_pair(device, "MINUS", "EQUAL")),
        )
        pan = play_labels(Device("keyboard", layout=device.layout), options)["move"]
        steps, marks = _pair(device, "COMMA", "PERIOD"), say("replay.mark_keys")
        speed = say("replay.speed_keys")
    pause = "again" if playback.ended else "play" if playback.paused else "pause"
    return [
        [
            Legend(accept, say(f"replay.{pause}"), "pause"),
            Legend(direction_label("left_or_right", device), say("replay.seek")),
            Legend(speed, say("replay.speed")),
            Legend(steps, say("replay.step")),
            Legend(marks, say("replay.marks")),
        ],
        [
            Legend(pan, say("replay.pan")),
            Legend(zoom, say("replay.zoom")),
            Legend(menu["other"], say("replay.follow" if camera_is_free else "replay.free_camera"), "camera"),
            Legend(control_label("y" if device.kind == "pad" else "V", device), say("replay.view"), "view"),
            Legend(menu["back"], say("replay.close"), "close"),
        ],
    ]


def _pair(device: Device, first: str, second: str) -> str:
    pair = ControlName(f"{control_label(first, device)} / {control_label(second, device)}")
    return pair.shaped("button" if device.kind == "pad" else "key")
