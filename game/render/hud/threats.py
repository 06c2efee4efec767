"""What a first-person player cannot see: arrows round the crosshair, and a radar."""

import math

import numpy as np

from components.scene import Actor, Scene, ShotRow
from components.units import TICK_RATE
from game.bots.ground_map import ARCH, SOLID, WARNED, WET, whole_ground
from game.render.first_person.eye import SHOT_HEIGHT, Projection
from game.render.grid import Doubles, rectangles
from game.render.hud.context import HudContext
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, HOSTILE, HOSTILE_PALE, INK, MUTED, SEATS

WARNING_SECONDS, NEAR_MISS = 1.2, 1.1
"""A shot is a threat if it will pass within this many tiles in this time."""
BODY_RANGE = 9.0
"""Tiles within which a foe gets an arrow. One that is winding up gets it from any distance."""
WELL_SEEN = 0.85
"""The fraction of the field of view, across and down, in which a threat needs no arrow."""
SECTORS = 24
RING_RADIUS = 104
RADAR_RADIUS, RADAR_RANGE = 68, 11.0
"""In canvas units, and in tiles."""
RADAR_STEP = 0.5
"""Tiles between the points at which the radar samples the ground."""
MAX_RADAR_SHOTS = 400
GROUND_COLOURS = (WARNED, WARNED, HOSTILE, 0.3), (WET, WET, "#2f8fc0", 0.6), (ARCH, SOLID, MUTED, 0.45)
"""The first and last kind of ground, and their colour and alpha."""
_STEPS = np.arange(-RADAR_RANGE, RADAR_RANGE, RADAR_STEP) + RADAR_STEP / 2
_SAMPLES = np.array([(x, y) for y in _STEPS for x in _STEPS]).T
_ON_RADAR = (np.hypot(*_SAMPLES) < RADAR_RANGE - 0.3).reshape(len(_STEPS), -1)


def foes_of(scene: Scene, knight: Actor) -> list[Actor]:
    return [
        each for each in scene.actors if each.role in ("enemy", "ally", "knight") and each.team != knight.team
    ]


def harmful_shots(scene: Scene, knight: Actor) -> Doubles:
    """Rows of x, y, vx and vy, with positions relative to the knight."""
    table = scene.shots.table
    harmful = table[ShotRow.HOSTILE] > 0
    for seat in scene.seats:
        if seat.team != knight.team:
            harmful |= table[ShotRow.SEAT] == seat.seat
    return np.asarray(table[: ShotRow.VY + 1, harmful] - ((knight.x,), (knight.y,), (0,), (0,)), np.float64)


def threats(scene: Scene, knight: Actor) -> list[tuple[float, float, float]]:
    """The x and y of each threat from the knight, and its urgency from 0 to 1."""
    found: list[tuple[float, float, float]] = []
    ground = whole_ground(scene)
    for foe in foes_of(scene, knight):
        dx, dy = foe.x - knight.x, foe.y - knight.y
        closeness = 1 - (math.hypot(dx, dy) - foe.radius) / BODY_RANGE
        urgency = max(closeness, 0.4 + 0.4 * foe.progress if foe.pose == "wind_up" else 0.0)
        if urgency > 0 and ground.can_shoot(knight.x, knight.y, foe.x, foe.y):
            found.append((dx, dy, urgency))
    for each in scene.telegraphs:
        if each.shape == "arrival":
            dx, dy = each.x - knight.x, each.y - knight.y
            found.append((dx, dy, (1 - math.hypot(dx, dy) / BODY_RANGE) * each.progress))
    friends = {seat.seat for seat in scene.seats if seat.team == knight.team}
    for hazard in scene.hazards:
        if not hazard.harmless and (hazard.hostile or (scene.hud.versus and hazard.seat not in friends)):
            (x, y), dx, dy = hazard.direction, hazard.x - knight.x, hazard.y - knight.y
            along = min(hazard.length, max(0.0, -dx * x - dy * y))
            dx, dy = dx + x * along, dy + y * along
            found.append((dx, dy, 1 - (math.hypot(dx, dy) - hazard.radius) / (2 * NEAR_MISS)))
    x, y, vx, vy = harmful_shots(scene, knight)
    ticks = -(x * vx + y * vy) / np.maximum(vx * vx + vy * vy, 1e-9)
    urgencies = 1 - ticks / (WARNING_SECONDS * TICK_RATE)
    coming = (ticks > 0) & (urgencies > 0) & (np.hypot(x + vx * ticks, y + vy * ticks) < NEAR_MISS)
    found += zip(
        x[coming].tolist(), y[coming].tolist(), (0.4 + 0.6 * urgencies[coming]).tolist(), strict=True
    )
    return [(dx, dy, min(1.0, urgency)) for dx, dy, urgency in found if urgency > 0]


def unseen_threats(scene: Scene, knight: Actor, projection: Projection) -> list[tuple[float, float]]:
    """The most urgent threat in each sector outside the view, by its angle clockwise from straight ahead.

    One that is ahead counts too if it is so near that it is below the picture.
    """
    worst: dict[int, tuple[float, float]] = {}
    (cos, sin), half_view = projection.heading, WELL_SEEN * math.atan(projection.slope_x)
    drop = float(projection.position[2]) - SHOT_HEIGHT
    bottom_slope = math.tan(WELL_SEEN * math.atan(projection.slope_y) - projection.pitch)
    for dx, dy, urgency in sorted(threats(scene, knight), key=lambda threat: threat[2]):
        ahead = dx * cos + dy * sin
        bearing = math.atan2(dy * cos - dx * sin, ahead)
        if abs(bearing) > half_view or ahead * bottom_slope < drop:
            worst[round(bearing / math.tau * SECTORS) % SECTORS] = bearing, urgency
    return list(worst.values())


def draw_threat_ring(context: HudContext, projection: Projection, knight: Actor) -> None:
    """Draw an arrow for each threat that is out of view. Up is ahead, and down is behind."""
    canvas = context.canvas
    centre_x, centre_y = canvas.from_screen(0, 0)
    for bearing, urgency in unseen_threats(context.scene, knight, projection):
        out_x, out_y, size = math.sin(bearing), -math.cos(bearing), 8 + 11 * urgency
        x, y = centre_x + out_x * RING_RADIUS, centre_y + out_y * RING_RADIUS
        strokes = [(INK, 8 + 4 * urgency), (HOSTILE, 4 + 4 * urgency), (HOSTILE_PALE, 2)]
        for colour, width in strokes if urgency > 0.75 else strokes[:2]:
            for side in (-size, size):
                tip = x + out_x * size * 0.8, y + out_y * size * 0.8
                canvas.line(x - out_y * side, y + out_x * side, *tip, colour, width, min(1.0, 0.4 + urgency))


def radar_box(context: HudContext) -> Box | None:
    """A place at the bottom left, or as near to it as the seats' panels allow."""
    canvas, side = context.canvas, 2 * RADAR_RADIUS
    return canvas.layout.place(Box(canvas.left + 16, canvas.bottom - side - 16, side, side), 320)


def draw_radar(context: HudContext, projection: Projection, knight: Actor, box: Box) -> None:
    """Draw the ground, bodies and harmful shots round the knight, with the way that it faces at the top."""
    canvas, scene, (cos, sin) = context.canvas, context.scene, projection.heading
    scale, centre = RADAR_RADIUS / RADAR_RANGE, np.array(box.centre)[:, None]
    turn = np.array([[-sin, cos], [-cos, -sin]])
    canvas.circle(*box.centre, RADAR_RADIUS, INK, alpha=0.8)

    kinds = whole_ground(scene).grounds_at(turn.T @ _SAMPLES + ((knight.x,), (knight.y,)))
    for first, last, colour, alpha in GROUND_COLOURS:
        covered = ((kinds >= first) & (kinds <= last)).reshape(_ON_RADAR.shape) & _ON_RADAR
        if covered.any():
            corner = np.array((box.x, box.y) * 2, np.float32)
            canvas.rects(corner + rectangles(covered) * np.float32(RADAR_STEP * scale), colour, alpha)
    shots = harmful_shots(scene, knight)[:2]
    distances = np.hypot(*shots)
    nearest = np.argsort(distances)[: min(MAX_RADAR_SHOTS, int((distances < RADAR_RANGE - 0.3).sum()))]
    spots = centre + turn @ shots[:, nearest] * scale
    canvas.rects(np.vstack((spots - 1.5, spots + 1.5)).T.astype(np.float32), HOSTILE_PALE)
    x, y, half_view = *box.centre, math.atan(projection.slope_x)
    for side in (-RADAR_RADIUS, RADAR_RADIUS):
        canvas.line(x, y, x + side * math.sin(half_view), y - abs(side) * math.cos(half_view), CREAM, 1, 0.35)
    canvas.circle(x, y, RADAR_RADIUS, GOLD, outline=1.5, alpha=0.8)
    colours = {seat.body: SEATS[seat.colour].body for seat in scene.seats}
    for each in scene.actors:
        is_foe = each.role in ("enemy", "ally", "knight") and each.team != knight.team
        if is_foe or each.role == "knight" or "wick" in each.marks:
            dx, dy = each.x - knight.x, each.y - knight.y
            # Whoever is out of range is held at the rim.
            zoom = min(scale, (RADAR_RADIUS - 4) / (math.hypot(dx, dy) or 1))
            spot = x + (dy * cos - dx * sin) * zoom, y - (dx * cos + dy * sin) * zoom
            radius = 2.5 if zoom < scale else max(3.5, each.radius * scale)
            canvas.circle(*spot, radius + 1, INK)
            canvas.circle(*spot, radius, HOSTILE if is_foe else colours.get(each.id, GOLD))
