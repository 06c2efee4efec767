"""Decides when the person at this screen is in first person, and turns their view."""

import math

from components.scene import Actor, Scene
from game.bots.ground_map import DRY, whole_ground
from game.content.words import say
from game.devices.device import Device
from game.devices.look import LookAngles
from game.render.first_person.eye import RESTING_PITCH, Eye, knight_of
from game.screens.first_person.viewpoint import Viewpoint
from game.screens.ui.screen import Window

OPEN_DISTANCE = 24.0
"""Tiles of dry floor beyond which one direction is as open as another."""


class PlayerView:
    """First person needs a screen to oneself, so it gives way while two people play here."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._viewpoint = Viewpoint(window)
        self._look = LookAngles(pitch=RESTING_PITCH)
        self._following: tuple[str, int] | None = None
        """The board and the body that the look was last set for."""
        self._was_overhead = self._was_shared = False
        self.seat: int | None = None
        """The seat that is played in first person, if any."""

    def update(
        self, scene: Scene, people: dict[int, Device], seconds: float, *, playing: bool, overhead: bool
    ) -> None:
        """Once a frame, before its ticks. `playing` is false in a menu, and `overhead` lifts the camera."""
        window, session = self._window, self._window.session
        wanted, mouse = session.view == "first-person", window.devices.take_mouse_motion()
        is_shared = wanted and len(people) > 1
        if is_shared and not self._was_shared:
            window.notices.post(say("first_person.shared"))
        self._was_shared = is_shared
        self._release_devices()
        self.seat, eye = min(people) if wanted and len(people) == 1 else None, None
        if self.seat is None:
            self._following, self._was_overhead = None, True
        else:
            device = people[self.seat]
            self._follow(scene, knight_of(scene, self.seat))
            device.yaw = self._look.yaw
            if playing and not scene.hud.offers:
                mouse = mouse if device.kind == "keyboard" else (0.0, 0.0)
                self._look.steer(device, mouse, session.options, seconds)
                device.yaw = self._look.yaw
            eye = Eye(seat=self.seat, yaw=device.yaw, pitch=self._look.pitch, aim_offset=device.aim_offset)
        self._viewpoint.update(scene, None if overhead else eye, seconds, game_speed=float(playing))
        if self._viewpoint.is_waiting:
            self._release_devices()  # The picture is still from above, so the controls are too.

    def close(self) -> None:
        self._release_devices()
        self._viewpoint.close()

    def _release_devices(self) -> None:
        for device in self._window.devices.all:
            device.yaw = None

    def _follow(self, scene: Scene, knight: Actor | None) -> None:
        """Choose where to look on coming down from above, on a new board and in a new body."""
        if knight and self._following != (scene.terrain.key, knight.id):
            yaw = math.atan2(knight.aim[1], knight.aim[0])
            self._look = LookAngles(yaw if self._was_overhead else opening_yaw(scene, knight), RESTING_PITCH)
            self._following, self._was_overhead = (scene.terrain.key, knight.id), False


def opening_yaw(scene: Scene, knight: Actor) -> float:
    """Toward the nearest foe in sight, or in versus out of it. With none, along the most open floor."""
    ground, x, y = whole_ground(scene), knight.x, knight.y
    foes = [
        (each.x - x, each.y - y)
        for each in scene.actors
        if each.role in ("enemy", "knight") and each.team != knight.team
        if scene.hud.versus or ground.can_shoot(x, y, each.x, each.y)
    ]
    if foes:
        dx, dy = min(foes, key=lambda offset: math.hypot(*offset))
        return math.atan2(dy, dx)
    return max(
        (math.tau * eighth / 8 for eighth in (0, 2, 4, 6, 1, 3, 5, 7)),
        key=lambda yaw: ground.clear_distance(x, y, math.cos(yaw), math.sin(yaw), OPEN_DISTANCE, DRY),
    )
