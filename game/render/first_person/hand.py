"""The weapon in hand, and the knight's gauges and statuses beside it."""

import math

from components.scene import Actor
from components.units import COLOURS
from game.render.draw_list import DrawList
from game.render.effects import Effects
from game.render.palette import SEATS, WHITE, paint, shine
from game.render.quads import ViewRect
from game.render.world.bodies import ONCE, status_icons
from game.render.world.gauges import draw_bars
from game.render.world.teams import HURT_SECONDS, team_health_bar

SCREEN_HEIGHT = 7.2
"""The hand is drawn as if the screen were this many tiles high, with the origin at its middle."""
GRIP = 3.0, 3.3
TILT = -0.5
"""Radians from upright, which points the weapon at the middle of the screen."""
MUZZLE_FRACTION = 0.92
"""How far from the grip to the top of the sprite the flash is."""
HELD_SCALE = 0.88
STAND_IN_SCALE = 3.2
"""For a knight with no first-person weapon, whose top-down one is shown."""
RECOIL_SECONDS, DRAW_SECONDS = 0.14, 0.35
GAUGES_AT, STATUSES_AT, BUBBLE_AT = (-1.5, 1.1), (-1.5, 1.2), (-1.5, 2.55)
HEALTH_AT = -1.5, 1.62
"""These are left of the middle, where they would hide the crosshair and the shots that are about to hit."""
ORB_AT, ORB_SCALE = (-3.8, 3.0), 1.3
STRIDE = 9.0
"""Radians a second."""
POSES = {
    "wind_up": ((0.0, 0.0, 0.0), (0.9, -0.2, 0.9)),
    "attack": ((0.9, -0.2, 0.9), (-4.8, 0.35, -0.2)),
    "recover": ((-4.8, 0.35, -0.2), (0.0, 0.0, 0.0)),
}
"""The offset and turn at the start and the end of each part of a swing. The cut end of the arm must
stay below the screen."""
BLOCKING, LOWERED = (-1.5, -0.45, 0.4), (0.35, 0.55, 0.22)
EASING = 0.3
"""The fraction of the way to a held pose that the hand moves each tick."""


def screen_window(aspect: float) -> ViewRect:
    """The rectangle in which the hand is drawn."""
    return -SCREEN_HEIGHT * aspect / 2, -SCREEN_HEIGHT / 2, SCREEN_HEIGHT * aspect, SCREEN_HEIGHT


class HeldWeapon:
    """Eases the weapon between its poses."""

    def __init__(self) -> None:
        self._before = self._now = (0.0, 0.0, 0.0, 0.0)
        """The offset, the turn, and how much the knight is walking."""

    def observe(self, knight: Actor) -> None:
        """Take one tick's step."""
        lowered = knight.pose in ("dash", "slide", "vault") or any(
            gauge.stalled and gauge.kind != "block" for gauge in knight.gauges
        )
        pose = BLOCKING if "blocking" in knight.marks else LOWERED if lowered else (0.0, 0.0, 0.0)
        goal = *pose, float(knight.pose == "walk")
        x, y, turn, walking = (now + (end - now) * EASING for now, end in zip(self._now, goal, strict=True))
        self._before, self._now = self._now, (x, y, turn, walking)

    def draw(self, draw_list: DrawList, knight: Actor, effects: Effects, bob: float, drop: float) -> None:
        """Add it to the `air` of a list whose window is `screen_window`. `drop` lowers it out of sight."""
        atlas, seconds, colour = draw_list.atlas, draw_list.seconds, effects.colours.get(knight.seat, 0)
        x, y, turn, walking = (
            a + (b - a) * draw_list.blend for a, b in zip(self._before, self._now, strict=True)
        )
        if knight.pose in ONCE:
            start, end = POSES[knight.pose]
            dx, dy, swung = (a + (b - a) * knight.progress for a, b in zip(start, end, strict=True))
            x, y, turn = x + dx, y + dy, turn + swung
        recoil = (1 - effects.timers.progress("fired", knight.id, RECOIL_SECONDS, seconds)) ** 2
        drop = max(drop, (1 - effects.timers.progress("arrived", knight.id, DRAW_SECONDS, seconds)) ** 2)
        stride, angle = walking * bob, TILT + turn + 0.05 * recoil
        x += GRIP[0] + 0.13 * stride * math.sin(seconds * STRIDE / 2) + 0.12 * recoil
        y += GRIP[1] + 0.06 * stride * math.sin(seconds * STRIDE) + 0.24 * recoil + 4 * drop

        top_down = atlas.held_weapon(knight.look.sprite, COLOURS[colour])
        gun = next((seat.gun for seat in effects.scene.seats if seat.seat == knight.seat), None)
        if gun and atlas.has(gun.icon) and "blocking" not in knight.marks:
            top_down = gun.icon
        tint = draw_list.dimmed(depth=1.6 * (1 - recoil))
        if (name := atlas.front_view(top_down)) != top_down:
            frame, scale, quarter = atlas[name].looping(seconds), HELD_SCALE, 0.0
            reach = -frame[1] * scale * MUZZLE_FRACTION
        else:
            frame, scale, quarter = atlas.still(top_down), STAND_IN_SCALE, math.pi / 2
            x, y, reach = x + math.sin(angle), y - math.cos(angle), frame[2] * scale
        if recoil > 0.3 and effects.flashes_allowed:
            at = x + math.sin(angle) * reach, y - math.cos(angle) * reach
            draw_list.air.add(atlas.still("spark"), *at, 3.4 * recoil, shine(SEATS[colour].hot), seconds * 40)
        draw_list.air.add(frame, x, y, scale * (1 + 0.04 * recoil), tint, angle - quarter)
        for orb in effects.scene.actors:
            if orb.role == "orb" and orb.seat == knight.seat and "carried" in orb.marks:
                at = ORB_AT[0], ORB_AT[1] + 0.08 * math.sin(seconds * 2.6) + 4 * drop
                draw_list.air.add(atlas[orb.look.sprite].looping(seconds), *at, ORB_SCALE)
        if not drop:
            draw_bars(draw_list, knight, GAUGES_AT, SEATS[colour])
            status_icons(draw_list, knight, STATUSES_AT)
        for seat in effects.scene.seats if effects.scene.hud.versus else ():
            if seat.seat == knight.seat:
                hurt = 1 - effects.timers.progress("hurt", knight.id, HURT_SECONDS, seconds)
                team_health_bar(draw_list, HEALTH_AT, seat, hurt * effects.flashes_allowed)
        if "shielded" in knight.marks or "protected" in knight.marks:
            bubble = atlas["shield_bubble"].looping(seconds)
            draw_list.air.add(bubble, *BUBBLE_AT, 0.35, paint(WHITE, 1 - drop))
