"""Pads that are fake only at the bottom: pyglet's own Controller reads them through an SDL mapping."""

from pyglet.input.base import AbsoluteAxis, Button, Controller, ControllerManager, Device
from pyglet.input.controller import _parse_mapping

BUTTONS = ["a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start", "leftstick", "rightstick"]
STICKS = ["leftx", "lefty", "rightx", "righty"]
TRIGGERS = ["lefttrigger", "righttrigger"]
HAT = {"dpup": ("hat_y", -1), "dpdown": ("hat_y", 1), "dpleft": ("hat_x", -1), "dpright": ("hat_x", 1)}
GUID = "030000005e0400008e02000014010000"
MAPPING = ",".join(
    [
        f"{GUID},Fake Pad,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8",
        *(f"{name}:b{index}" for index, name in enumerate(BUTTONS)),
        *(f"{name}:a{index}" for index, name in enumerate(STICKS + TRIGGERS)),
    ]
)
FULL_TILT = 32767


class Hardware(Device):
    """Every one has the same GUID, as identical pads do."""

    def __init__(self):
        super().__init__(None, "Fake Pad")
        self.controls = {
            **{name: Button(name) for name in BUTTONS},
            **{name: AbsoluteAxis(name, -FULL_TILT, FULL_TILT) for name in STICKS},
            **{name: AbsoluteAxis(name, 0, 255) for name in TRIGGERS},
            "hat_x": AbsoluteAxis("hat_x", -1, 1),
            "hat_y": AbsoluteAxis("hat_y", -1, 1, inverted=True),
        }

    def get_controls(self):
        return list(self.controls.values())

    def get_guid(self):
        return GUID


class FakePad(Controller):
    """Silent until it is opened, like a real one."""

    def __init__(self):
        super().__init__(Hardware(), _parse_mapping(MAPPING))
        self.rumbles = []

    def set(self, name, down):
        if name in HAT:
            self._report(HAT[name][0], HAT[name][1] * down)
        else:
            self._report(name, 255 * down if name in TRIGGERS else down)

    def tilt(self, side, x, y):
        """y is down."""
        self._report(f"{side}x", round(x * FULL_TILT))
        self._report(f"{side}y", round(y * FULL_TILT))

    def rumble_play_strong(self, strength=1.0, duration=0.5):
        if not self.device.is_open:
            raise OSError("no such device")
        self.rumbles.append(strength)

    def _report(self, name, value):
        if self.device.is_open:
            self.device.controls[name].value = value


class Socket(ControllerManager):
    """Stands in for the operating system's list of pads."""

    def __init__(self):
        self.pads = []
        self.plugged = []

    def get_controllers(self):
        return list(self.plugged)

    def plug(self, number=None):
        """A new pad, or one that was here before. Returns its number."""
        if number is None:
            number = len(self.pads)
            self.pads.append(FakePad())
        self.plugged.append(self.pads[number])
        self.dispatch_event("on_connect", self.pads[number])
        return number

    def unplug(self, number):
        self.plugged.remove(self.pads[number])
        self.dispatch_event("on_disconnect", self.pads[number])
