"""Records each key, mouse and pad event on its Device, and reports presses to the window."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pyglet.window import BaseWindow, mouse

from components.units import Vec
from game.devices.device import Device, MenuAction, Press
from game.devices.keyboard.keys import key_name
from game.devices.keyboard.native import read_layout, report_positions
from game.devices.pads import Pads
from game.devices.wheel import Wheel
from game.storage.bindings import DIRECTIONS, KEY_SCHEMES, MOUSE_CONTROLS, Bindings, BindingSlot, find_slot

REPEAT_DELAY = 0.38
REPEAT_INTERVAL = 0.09
STICK_PUSHED = 0.6
STICK_RELEASED = 0.4
MOUSE_IDLE_SECONDS = 2.0
"""A player who fires by key after leaving the mouse alone for this long goes back to auto-aim."""
LAYOUT_CHECK_SECONDS = 0.5
"""pyglet has no event for a change of keyboard layout, so it is read again this often."""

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
    "start": "accept",
    "x": "other",
}
"""These work whatever is bound, so that no rebinding can lock a player out of the menus."""
MENU_MEANING_OF_ACTION: dict[str, MenuAction] = {
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "fire": "accept",
    "dash": "back",
    "melee": "other",
}
"""Each keyboard player can also use the menus with the keys bound to these actions."""


@dataclass(slots=True)
class HeldDirection:
    """A menu direction that repeats while it is held."""

    control: str
    """Empty for the left stick."""
    direction: MenuAction
    seconds_to_repeat: float = REPEAT_DELAY


class InputRouter:
    """Owns the devices. The window feeds it key and mouse events, and it polls the pads itself."""

    def __init__(
        self,
        window: BaseWindow,
        bindings: Callable[[], Bindings],
        on_press: Callable[[Press], None],
        on_notice: Callable[[str], None],
    ) -> None:
        self._window = window
        self._bindings = bindings
        self._on_press = on_press
        self._repeats: dict[Device, HeldDirection] = {}
        self._mouse_idle = 0.0
        self._mouse_motion: Vec = (0.0, 0.0)
        self._wheel = Wheel()
        self._layout_age = 0.0
        self._latest_pad = Device("pad", connected=False)
        self.keyboard = Device("keyboard")
        self.arrows = Device("arrows")
        self.latest = self.keyboard
        """The device that was last used, whose controls the menus show."""
        self.pointer: Vec = (0.0, 0.0)
        """The mouse's position, in the window's own coordinates."""
        self.pads = Pads(self._set_control, self._stick_moved, on_notice)
        report_positions(window)
        self._read_layout()

    @property
    def all(self) -> list[Device]:
        """Every device that could take a seat."""
        return [self.keyboard, self.arrows, *self.pads.connected]

    @property
    def latest_pad(self) -> Device:
        """The pad whose button names stand for all pads: the last used, or else any connected one."""
        if self._latest_pad.connected:
            return self._latest_pad
        return next(iter(self.pads.connected), self._latest_pad)

    def best_for(self, people: int) -> list[Device]:
        """Devices for a run that skips the lobby: pads if all can have one, and the second keys last."""
        pads = self.pads.connected
        if 1 < people <= len(pads):
            return pads
        return [self.keyboard, *pads, self.arrows]

    def set_key(self, symbol: int | None, down: bool, *, shared: bool = True) -> None:
        """A key went down or up. Unless the keyboard is `shared`, every key is the first player's."""
        if symbol is None:  # On macOS, a key that pyglet has no name for.
            return
        control = key_name(symbol)
        slot = self._find_slot(control)
        if down:
            is_second_players = shared and slot is not None and slot.scheme == "arrows"
            self._set_control(self.arrows if is_second_players else self.keyboard, control, True)
        else:  # The key may have passed to the other player while it was held, so release it for both.
            self._set_control(self.keyboard, control, False)
            self._set_control(self.arrows, control, False)

    def set_mouse_button(self, button: int, down: bool) -> None:
        """A mouse button went down or up."""
        if control := MOUSE_BUTTONS.get(button):
            self._set_control(self.keyboard, control, down)

    def turn_wheel(self, amount: float) -> None:
        """A notch of the wheel counts as a press and a release. A trackpad scrolls in fractions of one."""
        if self._wheel.turn(amount):
            for down in (True, False):
                self._set_control(self.keyboard, "WHEEL_UP" if amount > 0 else "WHEEL_DOWN", down)

    def move_pointer(self, x: float, y: float) -> None:
        """The mouse moved or was clicked."""
        self.pointer = (x, y)
        self.keyboard.aims_with_mouse = True
        self.latest = self.keyboard
        self._mouse_idle = 0.0

    def move_captured_mouse(self, dx: float, dy: float) -> None:
        """The mouse moved while the window held it, so it has no position."""
        self.move_pointer(*self.pointer)
        self._mouse_motion = self._mouse_motion[0] + dx, self._mouse_motion[1] + dy

    def take_mouse_motion(self) -> Vec:
        """How far the captured mouse has moved since the last call, with y pointing up."""
        motion, self._mouse_motion = self._mouse_motion, (0.0, 0.0)
        return motion

    def release_keys(self) -> None:
        """Release every key, since a window without the focus gets no key-up events. Pads still do."""
        self.keyboard.release_all()
        self.arrows.release_all()

    def clear_taps(self) -> None:
        """Drop the presses made in a menu, so that they do not reach the next tick."""
        for device in self.all:
            device.tapped.clear()

    def stop_repeats(self) -> None:
        """Stop held directions from repeating, so that walking does not scroll a menu that opens."""
        for repeat in self._repeats.values():
            repeat.seconds_to_repeat = math.inf

    def update(self, seconds: float) -> None:
        """Once a frame: read the pads, follow the keyboard layout, and repeat held directions."""
        self.pads.poll()
        self._layout_age += seconds
        if self._layout_age >= LAYOUT_CHECK_SECONDS:
            self._read_layout()
        self._mouse_idle += seconds
        self._wheel.update(seconds)
        if not self.latest.connected:
            self.latest = next(iter(self.pads.connected), self.keyboard)
        keys = (self.keyboard.held | self.keyboard.tapped) - {*MOUSE_CONTROLS}
        if self._mouse_idle > MOUSE_IDLE_SECONDS and "fire" in self.keyboard.actions(keys, self._bindings()):
            self.keyboard.aims_with_mouse = False
        for device, repeat in list(self._repeats.items()):
            repeat.seconds_to_repeat -= seconds
            if not (repeat.control in device.held if repeat.control else device.sticks):
                del self._repeats[device]
            elif repeat.seconds_to_repeat <= 0:
                repeat.seconds_to_repeat = REPEAT_INTERVAL
                self._on_press(Press(device, "", repeat.direction, ""))

    def _set_control(self, device: Device, control: str, down: bool) -> None:
        if not down:
            device.held.discard(control)
        elif control not in device.held:
            device.held.add(control)
            device.tapped.add(control)
            slot = self._find_slot(control)
            menu = _menu_action(device, control, slot)
            self._press(Press(device, control, menu, slot.action if slot else ""))

    def _find_slot(self, control: str) -> BindingSlot | None:
        return find_slot(self.keyboard.layout.resolve_all(self._bindings()), control)

    def _read_layout(self) -> None:
        self.keyboard.layout = self.arrows.layout = read_layout(self._window)
        self._layout_age = 0.0

    def _stick_moved(self, device: Device) -> None:
        x, y = device.sticks.get("leftstick", (0.0, 0.0))
        tilt = max(abs(x), abs(y))
        repeat = self._repeats.get(device)
        if repeat and not repeat.control:
            if tilt < STICK_RELEASED:
                del self._repeats[device]
        elif tilt > STICK_PUSHED:
            horizontal: MenuAction = "right" if x > 0 else "left"
            vertical: MenuAction = "down" if y > 0 else "up"
            direction = horizontal if abs(x) > abs(y) else vertical
            self._press(Press(device, "", direction, direction))

    def _press(self, press: Press) -> None:
        self.latest = press.device
        if press.device.kind == "pad":
            self._latest_pad = press.device
        if press.menu in DIRECTIONS:
            self._repeats[press.device] = HeldDirection(press.control, press.menu)
        self._on_press(press)


def _menu_action(device: Device, control: str, slot: BindingSlot | None) -> MenuAction:
    if control in device.menu_buttons:
        return "accept" if control == device.menu_buttons[0] else "back"
    if control in MENU_CONTROLS:
        return MENU_CONTROLS[control]
    return MENU_MEANING_OF_ACTION.get(slot.action, "") if slot and slot.scheme in KEY_SCHEMES else ""
