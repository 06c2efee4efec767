"""Pads as they come and go, turned from pyglet's events into named controls and sticks."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pyglet.input
from pyglet.input import Controller, DeviceException
from pyglet.math import Vec2

from game.devices.device import Device

LINUX_DEVICES = Path("/proc/bus/input/devices")
TRIGGER_DOWN = 0.35
TRIGGER_UP = 0.25

log = logging.getLogger(__name__)


class Pads:
    """Every pad. The `on_` methods are pyglet's events; polling is unreliable across its back ends."""

    def __init__(
        self, set_control: Callable[[Device, str, bool], None], stick_moved: Callable[[Device], None]
    ) -> None:
        self._set_control = set_control
        self._stick_moved = stick_moved
        self._devices: dict[Controller, Device] = {}
        self._unplugged: dict[Controller, Device] = {}
        """Some back ends bring a pad back as the same object, and then it is the same device."""
        if sys.platform == "linux" and not LINUX_DEVICES.exists():
            return  # pyglet would fail half-way, and print a traceback as it cleans up.
        try:
            self._hotplug = pyglet.input.ControllerManager()
        except OSError as error:
            log.info("no pad support: %s", error)
            return
        self._hotplug.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for controller in self._hotplug.get_controllers():
            self.on_connect(controller)

    @property
    def connected(self) -> list[Device]:
        """In the order in which they came."""
        return list(self._devices.values())

    def rumble(self, device: Device, strength: float, seconds: float) -> None:
        """Shake a pad, if it can be shaken."""
        for controller in (each for each, its in self._devices.items() if its is device):
            with suppress(OSError, DeviceException, NotImplementedError):
                controller.rumble_play_strong(strength, seconds)

    def on_connect(self, controller: Controller) -> None:
        if controller in self._devices:
            return
        try:
            if not controller.device.is_open:
                controller.open()
        except (OSError, DeviceException) as error:
            log.info("cannot open %s: %s", controller.name, error)
            return
        device = self._devices[controller] = self._unplugged.pop(controller, Device("pad"))
        device.connected = True
        controller.push_handlers(self)

    def on_disconnect(self, controller: Controller) -> None:
        if device := self._devices.pop(controller, None):
            self._unplugged[controller] = device
            device.connected = False
            device.let_go()
            controller.remove_handlers(self)
            with suppress(OSError, DeviceException):
                controller.close()

    def on_button_press(self, controller: Controller, button: str) -> None:
        self._set_control(self._devices[controller], button, True)

    def on_button_release(self, controller: Controller, button: str) -> None:
        self._set_control(self._devices[controller], button, False)

    def on_trigger_motion(self, controller: Controller, trigger: str, value: float) -> None:
        device = self._devices[controller]
        self._set_control(device, trigger, value > (TRIGGER_UP if trigger in device.held else TRIGGER_DOWN))

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        ways = {"dpup": vector.y, "dpdown": -vector.y, "dpleft": -vector.x, "dpright": vector.x}
        for control, amount in ways.items():
            self._set_control(self._devices[controller], control, amount > 0)

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        device = self._devices[controller]
        device.sticks[stick] = (vector.x, -vector.y)
        self._stick_moved(device)
