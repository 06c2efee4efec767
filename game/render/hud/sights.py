"""The first-person crosshair. Shots fly level whatever the pitch, so it is drawn on their path."""

import math

from components.scene import Actor, Scene
from components.units import Vec
from game.bots.ground_map import RUBBLE, whole_ground
from game.render.first_person.eye import SHOT_HEIGHT, Eye, Projection
from game.render.hud.context import HudContext
from game.render.palette import GOLD, INK, WHITE

RESTING_DISTANCE = 7.5
"""Tiles along the path at which the crosshair stands. At the resting pitch that is the screen's centre."""
MIN_DISTANCE, MAX_DISTANCE = 2.5, 24.0
DOTS = (2.6, 3.3, 4.3)
"""Tiles along the path at which a dot leads the eye to the crosshair."""
SHOT_RADIUS = 0.15


def line_of_fire(scene: Scene, knight: Actor, direction: Vec) -> tuple[float, Actor | None]:
    """How far a straight shot would fly, and the foe that it would meet there."""
    (x, y), target = direction, None
    distance = whole_ground(scene).clear_distance(knight.x, knight.y, x, y, MAX_DISTANCE, RUBBLE)
    for each in scene.actors:
        if each.role in ("enemy", "knight") and each.team != knight.team:
            for part_x, part_y, radius in (0.0, 0.0, each.radius), *each.weak_points:
                dx, dy = each.x + part_x - knight.x, each.y + part_y - knight.y
                if 0 < (along := dx * x + dy * y) < distance and abs(dy * x - dx * y) < radius + SHOT_RADIUS:
                    distance, target = along, each
    return distance, target


def draw_sights(context: HudContext, projection: Projection, eye: Eye, knight: Actor) -> None:
    """Draw the path, the crosshair, and brackets on the foe that is in line."""
    canvas = context.canvas
    angle = math.atan2(knight.aim[1], knight.aim[0]) if eye.yaw is None else eye.yaw + eye.aim_offset
    cos, sin = math.cos(angle), math.sin(angle)
    distance, target = line_of_fire(context.scene, knight, (cos, sin))
    colour, reach = GOLD if target else WHITE, max(MIN_DISTANCE, min(distance, RESTING_DISTANCE))

    def along(tiles: float) -> Vec | None:
        x, y = projection.focus
        spot = projection.to_screen(x + cos * tiles, y + sin * tiles, SHOT_HEIGHT)
        return canvas.from_screen(*spot) if spot else None

    for tiles in DOTS:
        if tiles < reach - 0.5 and (spot := along(tiles)):
            canvas.circle(*spot, 3.8, INK, alpha=0.5)
            canvas.circle(*spot, 2.4, colour, alpha=0.85)
    if spot := along(reach):
        x, y = spot
        for paint, width in (INK, 7.5), (colour, 3.5):
            for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
                canvas.line(x + dx * 8, y + dy * 8, x + dx * 16, y + dy * 16, paint, width)
    if target and (spot := along(max(MIN_DISTANCE, distance))):
        x, y = spot
        for paint, width in (INK, 7.5), (GOLD, 3.5):
            for side in (-1, 1):
                for end in (-8, 8):
                    canvas.line(x + side * 32, y, x + side * 25, y + end, paint, width)
