"""Turns the first-person view with a mouse, a stick or two keys."""

import math
from dataclasses import dataclass

from components.units import Vec
from game.devices.commands import aiming_stick, turn_keys
from game.devices.device import Device
from game.storage.options import Options

MOUSE_TURN = math.radians(0.1)
"""For each count of the mouse, at 100% sensitivity."""
STICK_TURN, STICK_TILT = math.radians(220), math.radians(70)
"""In a second, at full tilt and 100% turning speed."""
KEY_RAMP_SECONDS, KEY_START = 0.3, 0.3
"""A turning key starts at a fraction of a stick's full speed, so that a tap makes a fine adjustment."""
MIN_PITCH, MAX_PITCH = math.radians(-45), math.radians(25)


@dataclass(slots=True)
class LookAngles:
    """Where a player is looking, in radians. `yaw` grows to the right, and `pitch` upward."""

    yaw: float = 0.0
    pitch: float = 0.0
    _key_seconds: float = 0.0

    def steer(self, device: Device, mouse: Vec, options: Options, seconds: float) -> None:
        """Apply one frame's input. `mouse` is in counts, with y pointing up."""
        per_count = MOUSE_TURN * options.mouse_sensitivity / 100
        x, y = aiming_stick(device, options)
        tilt = math.hypot(x, y)  # Multiplying by it again gives fine control near the centre.
        keys = turn_keys(device, options)
        self._key_seconds = self._key_seconds + seconds if keys else 0.0
        ramp = min(1.0, KEY_START + (1 - KEY_START) * self._key_seconds / KEY_RAMP_SECONDS)
        scaled_seconds = seconds * options.turn_speed / 100
        right = mouse[0] * per_count + (x * tilt + keys * ramp) * STICK_TURN * scaled_seconds
        up = mouse[1] * per_count - y * tilt * STICK_TILT * scaled_seconds
        self.yaw = math.remainder(self.yaw + right, math.tau)
        self.pitch = min(MAX_PITCH, max(MIN_PITCH, self.pitch + (-up if options.invert_look else up)))
