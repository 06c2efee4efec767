"""Pads, read through SDL's game-controller layer, which gives every model the same buttons and axes."""

import atexit
import logging
from collections.abc import Callable
from typing import Any, NamedTuple

from game.content.words import say
from game.devices.device import Device, PadModel
from game.sdl import sdl2
from game.storage.bindings import PAD_CONTROLS

HINTS = {
    # The window is pyglet's, so SDL cannot tell when it has the focus.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",
    # On Windows, Xbox pads and hot-plugging need a message loop. With no window, SDL runs one in a thread.
    b"SDL_JOYSTICK_THREAD": b"1",
    # SDL would otherwise turn SIGINT and SIGTERM into events of its own.
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    # All pads share one set of bindings, so `a` must be the bottom button on a Nintendo pad too.
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",
    # Without these, PlayStation pads do not rumble over Bluetooth.
    b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": b"1",
    b"SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": b"1",
}
MODELS: dict[int, PadModel] = {
    sdl2.SDL_CONTROLLER_TYPE_XBOXONE: "xbox_one",
    sdl2.SDL_CONTROLLER_TYPE_PS3: "ps3",
    sdl2.SDL_CONTROLLER_TYPE_PS4: "ps4",
    sdl2.SDL_CONTROLLER_TYPE_PS5: "ps5",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: "nintendo",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: "nintendo",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: "nintendo",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: "nintendo",
}
NOT_PADS = (
    sdl2.SDL_JOYSTICK_TYPE_WHEEL,
    sdl2.SDL_JOYSTICK_TYPE_FLIGHT_STICK,
    sdl2.SDL_JOYSTICK_TYPE_THROTTLE,
)
"""People leave these plugged in, and do not need a notice about them at every start."""

MAX_AXIS = 32767
MAX_RUMBLE = 0xFFFF
TRIGGER_PRESSED = 0.35
TRIGGER_RELEASED = 0.25
"""Lower than `TRIGGER_PRESSED`, so that a trigger held half-way does not flicker."""

log = logging.getLogger(__name__)


class OpenPad(NamedTuple):
    """A connected pad."""

    device: Device
    controller: Any
    """SDL's handle."""


class Pads:
    """Opens pads as they are plugged in, and passes on what they do."""

    def __init__(
        self,
        on_control: Callable[[Device, str, bool], None],
        on_stick: Callable[[Device], None],
        on_notice: Callable[[str], None],
    ) -> None:
        self._on_control = on_control
        self._on_stick = on_stick
        self._on_notice = on_notice
        self._open: dict[int, OpenPad] = {}
        """By SDL's instance id, which is new each time that a pad is plugged in."""
        self._seen: set[int] = set()
        for name, value in HINTS.items():
            sdl2.SDL_SetHint(name, value)
        if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER) != 0:
            log.warning("no pad support: %s", _text(sdl2.SDL_GetError()))
            return
        atexit.register(self.close)
        self._open_new_pads()

    @property
    def connected(self) -> list[Device]:
        """The pads, in the order in which they were plugged in."""
        return [pad.device for pad in self._open.values()]

    def poll(self) -> None:
        """Handle every event that is waiting."""
        event = sdl2.SDL_Event()
        while sdl2.SDL_PollEvent(event):
            match event.type:
                case sdl2.SDL_JOYDEVICEADDED:
                    self._open_new_pads()
                case sdl2.SDL_JOYDEVICEREMOVED:
                    self._disconnect(event.jdevice.which)
                case sdl2.SDL_CONTROLLERBUTTONDOWN | sdl2.SDL_CONTROLLERBUTTONUP:
                    self._handle_button(event.cbutton)
                case sdl2.SDL_CONTROLLERAXISMOTION:
                    self._handle_axis(event.caxis)

    def rumble(self, device: Device, strength: float, seconds: float) -> None:
        """Run a pad's motors, at a strength from 0 to 1. A pad with no motors ignores it."""
        speed = round(strength * MAX_RUMBLE)
        for pad in self._open.values():
            if pad.device is device:
                sdl2.SDL_GameControllerRumble(pad.controller, speed, speed, round(seconds * 1000))

    def close(self) -> None:
        """Release every pad, which also stops its motors."""
        atexit.unregister(self.close)
        for instance in list(self._open):
            self._disconnect(instance)
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def _open_new_pads(self) -> None:
        for index in range(sdl2.SDL_NumJoysticks()):
            instance = sdl2.SDL_JoystickGetDeviceInstanceID(index)
            if instance not in self._seen:
                self._seen.add(instance)
                self._connect(index, instance)

    def _connect(self, index: int, instance: int) -> None:
        name = _text(sdl2.SDL_JoystickNameForIndex(index)) or say("devices.pad")
        if not sdl2.SDL_IsGameController(index):
            if sdl2.SDL_JoystickGetDeviceType(index) not in NOT_PADS:
                self._on_notice(say("notices.pad_unknown", name=name))
        elif controller := sdl2.SDL_GameControllerOpen(index):
            model = MODELS.get(sdl2.SDL_GameControllerGetType(controller), "xbox_360")
            self._open[instance] = OpenPad(Device("pad", model=model), controller)
        else:
            self._on_notice(say("notices.pad_not_opened", name=name, detail=_text(sdl2.SDL_GetError())))

    def _disconnect(self, instance: int) -> None:
        if pad := self._open.pop(instance, None):
            pad.device.connected = False
            pad.device.release_all()
            sdl2.SDL_GameControllerClose(pad.controller)

    def _handle_button(self, event: Any) -> None:
        button = _text(sdl2.SDL_GameControllerGetStringForButton(event.button))
        if (pad := self._open.get(event.which)) and button in PAD_CONTROLS:
            self._on_control(pad.device, button, event.state == sdl2.SDL_PRESSED)

    def _handle_axis(self, event: Any) -> None:
        if not (pad := self._open.get(event.which)):
            return
        device, value = pad.device, max(-1.0, event.value / MAX_AXIS)
        axis = _text(sdl2.SDL_GameControllerGetStringForAxis(event.axis))
        if axis.endswith("trigger"):
            threshold = TRIGGER_RELEASED if axis in device.held else TRIGGER_PRESSED
            self._on_control(device, axis, value > threshold)
        else:  # leftx, lefty, rightx or righty
            stick = f"{axis[:-1]}stick"
            x, y = device.sticks.get(stick, (0.0, 0.0))
            device.sticks[stick] = (value, y) if axis.endswith("x") else (x, value)
            self._on_stick(device)


def _text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")
