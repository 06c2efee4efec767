"""Route each key, click and pad event to its device, and announce it as a press."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pyglet.window import key, mouse

from components.units import Vec
from game.devices.bindings import DIRECTIONS, MOUSE_CONTROLS, Bindings, holder
from game.devices.device import Device, MenuAction, Press
from game.devices.pads import Pads
from game.devices.wheel import Wheel

REPEAT_DELAY = 0.38
REPEAT_INTERVAL = 0.09
STICK_PUSHED = 0.6
STICK_RETURNED = 0.4
MOUSE_IDLE_SECONDS = 2.0
"""Firing by key with the mouse left alone for this long means that the player has let go of it."""

MOUSE_BUTTONS = dict(
    zip((mouse.LEFT, mouse.RIGHT, mouse.MIDDLE, mouse.MOUSE4, mouse.MOUSE5), MOUSE_CONTROLS, strict=False)
)
MENU_CONTROLS: dict[str, MenuAction] = {
    "UP": "up",
    "DOWN": "down",
    "LEFT": "left",
    "RIGHT": "right",
    "ENTER": "accept",
    "NUM_ENTER": "accept",
    "SPACE": "accept",
    "ESCAPE": "back",
    "TAB": "other",
    "MOUSE_RIGHT": "back",
    "WHEEL_UP": "up",
    "WHEEL_DOWN": "down",
    "dpup": "up",
    "dpdown": "down",
    "dpleft": "left",
    "dpright": "right",
    "a": "accept",
    "start": "accept",
    "b": "back",
    "x": "other",
}
"""These work whatever is bound, so that no rebinding can lock a player out of the menus."""
MENU_KEYS: dict[str, MenuAction] = {
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "fire": "accept",
    "dash": "back",
    "melee": "other",
}
"""Each keyboard player also works the menus with their own keys."""


def key_name(symbol: int) -> str:
    """A key as a control. pyglet has two names for Enter."""
    if symbol == key.ENTER:
        return "ENTER"
    name = key.symbol_string(symbol)
    return f"KEY_{symbol >> 32:X}" if name.startswith("user_key") else name.upper()


@dataclass(slots=True)
class Repeat:
    """A direction that is being held."""

    control: str
    direction: MenuAction
    due: float = REPEAT_DELAY


class Switchboard:
    """All the devices."""

    def __init__(self, bindings: Callable[[], Bindings], announce: Callable[[Press], None]) -> None:
        self._bindings = bindings
        self._announce = announce
        self._repeats: dict[Device, Repeat] = {}
        self._mouse_idle = 0.0
        self._wheel = Wheel()
        self.keyboard = Device("keyboard")
        self.arrows = Device("arrows")
        self.latest = self.keyboard
        """The device that was last used, whose controls the menus show."""
        self.pointer: Vec = (0.0, 0.0)
        """In the window's own coordinates, as pyglet gives them."""
        self.pads = Pads(self._set_control, self._stick_moved)

    @property
    def all(self) -> list[Device]:
        """Every device that could take a seat."""
        return [self.keyboard, self.arrows, *self.pads.connected]

    def best_for(self, people: int) -> list[Device]:
        """Devices for a party that has not chosen: pads if there are enough, and a shared keyboard last."""
        pads = self.pads.connected
        if 1 < people <= len(pads):
            return pads
        return [self.keyboard, *pads, self.arrows]

    def set_key(self, symbol: int, down: bool, *, shared: bool = True) -> None:
        """A key went down or up. Unless the keyboard is `shared`, every key is the first player's."""
        control = key_name(symbol)
        slot = holder(self._bindings(), control)
        # A key can change hands while it is down, so both hear it go up.
        second = slot is not None and slot.scheme == "arrows" and shared
        for device in [self.arrows if second else self.keyboard] if down else (self.keyboard, self.arrows):
            self._set_control(device, control, down)

    def set_mouse_button(self, button: int, down: bool) -> None:
        """A mouse button went down or up."""
        if control := MOUSE_BUTTONS.get(button):
            self._set_control(self.keyboard, control, down)

    def turn_wheel(self, amount: float) -> None:
        """A notch of the wheel is a tap. A trackpad scrolls in fractions of one."""
        if self._wheel.turn(amount):
            for down in (True, False):
                self._set_control(self.keyboard, "WHEEL_UP" if amount > 0 else "WHEEL_DOWN", down)

    def move_pointer(self, x: float, y: float) -> None:
        """The mouse moved or was clicked."""
        self.pointer = (x, y)
        self.keyboard.points = True
        self.latest = self.keyboard
        self._mouse_idle = 0.0

    def let_go_of_keys(self) -> None:
        """A window that loses focus hears of no release. Pads go on reporting."""
        self.keyboard.let_go()
        self.arrows.let_go()

    def forget_taps(self) -> None:
        """What was pressed in a menu is not for the knights."""
        for device in self.all:
            device.tapped.clear()

    def stop_repeats(self) -> None:
        """A direction that was held for one screen, as to walk, must not run through the next one's rows."""
        for repeat in self._repeats.values():
            repeat.due = math.inf

    def update(self, seconds: float) -> None:
        """Repeat the directions that are held, and notice what has been put down or unplugged."""
        self._mouse_idle += seconds
        self._wheel.update(seconds)
        if not self.latest.connected:
            self.latest = next(iter(self.pads.connected), self.keyboard)
        keys = (self.keyboard.held | self.keyboard.tapped) - {*MOUSE_CONTROLS}
        if self._mouse_idle > MOUSE_IDLE_SECONDS and "fire" in self.keyboard.actions(keys, self._bindings()):
            self.keyboard.points = False
        for device, repeat in list(self._repeats.items()):
            repeat.due -= seconds
            if not (repeat.control in device.held if repeat.control else device.sticks):
                del self._repeats[device]
            elif repeat.due <= 0:
                repeat.due = REPEAT_INTERVAL
                self._announce(Press(device, "", repeat.direction, ""))

    def _set_control(self, device: Device, control: str, down: bool) -> None:
        if not down:
            device.held.discard(control)
        elif control not in device.held:
            device.held.add(control)
            device.tapped.add(control)
            slot = holder(self._bindings(), control)
            action = slot.action if slot else ""
            own_key = slot is not None and slot.scheme in ("keyboard", "arrows")
            menu = MENU_CONTROLS.get(control) or (MENU_KEYS.get(action, "") if own_key else "")
            self._press(Press(device, control, menu, action))

    def _stick_moved(self, device: Device) -> None:
        x, y = device.sticks.get("leftstick", (0.0, 0.0))
        tilt = max(abs(x), abs(y))
        repeat = self._repeats.get(device)
        if repeat and not repeat.control:
            if tilt < STICK_RETURNED:
                del self._repeats[device]
        elif tilt > STICK_PUSHED:
            sideways: MenuAction = "right" if x > 0 else "left"
            lengthways: MenuAction = "down" if y > 0 else "up"
            direction = sideways if abs(x) > abs(y) else lengthways
            self._press(Press(device, "", direction, direction))

    def _press(self, press: Press) -> None:
        self.latest = press.device
        if press.menu in DIRECTIONS:
            self._repeats[press.device] = Repeat(press.control, press.menu)
        self._announce(press)
