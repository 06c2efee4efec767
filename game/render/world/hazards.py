"""Draws beams, lobbed shots and ground hazards. An outline is a warning, and a solid fill hurts."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from components.scene import HazardView, Scene
from game.render.draw_list import DrawList
from game.render.palette import HOSTILE, HOSTILE_PALE, INK, SEATS, WHITE, paint, shine
from game.render.world.telegraphs import DARK, IMMINENT

MUZZLE = 0.55
"""Tiles from its owner's centre at which a beam is first drawn."""
FLARE_TICKS, FADE_TICKS = 5, 20
"""How long a beam takes to open and close, and for how long a ground hazard shows that it is ending."""
ARROW_SPACING, LIGHT_SPACING = 2.0, 3.0
LOB_HEIGHT, LOB_TINT = 3.5, "#b06890"
FRIENDLY_ALPHA = 0.55
GOLDEN_ANGLE = 2.39996
STATUS_COLOURS = {"chilled": "#6ab4e8", "kindled": "#f08828", "burning": "#f08828"}
"""The colour of the middle of a hazard that gives a status. Its edge is always pink."""


class HazardColours(NamedTuple):
    """Pink for the enemies, and a seat's own colour for a knight."""

    dark: str
    body: str
    pale: str
    alpha: float


HARMLESS = HazardColours("#2f6f94", "#8fd4ec", "#eafcff", 0.7)
"""Pink is only for what hurts, so an enemy's hazard that only hinders is the colour of ice."""


def draw_hazards(draw_list: DrawList, scene: Scene, colours: Mapping[int, int]) -> None:
    """Every hazard in view. `colours` gives each seat's colour."""
    now = scene.tick - 1 + draw_list.blend
    # A harmless hazard must not cover one that hurts.
    for hazard in sorted(scene.hazards, key=lambda each: not each.harmless):
        reach = math.dist(hazard.origin, (hazard.x, hazard.y)) + hazard.length + hazard.radius
        if draw_list.shows(hazard.x, hazard.y, reach + 1):
            look = HARMLESS if hazard.harmless else HazardColours(DARK, HOSTILE, HOSTILE_PALE, 1.0)
            if not hazard.hostile:
                look = HazardColours(*SEATS[colours.get(hazard.seat, 0)], FRIENDLY_ALPHA)
            warning, active = KINDS[hazard.kind]
            if scene.tick < hazard.active_at:
                progress = max(0.0, now - hazard.warned_at) / max(1, hazard.active_at - hazard.warned_at)
                warning(draw_list, hazard, look, progress)
            else:
                active(draw_list, hazard, look, max(0.0, now - hazard.active_at))


def _along(beam: HazardView, tiles: float) -> tuple[float, float]:
    tiles = min(tiles, beam.length)
    return beam.x + beam.direction[0] * tiles, beam.y + beam.direction[1] * tiles


def beam_warning(draw_list: DrawList, beam: HazardView, look: HazardColours, progress: float) -> None:
    """The lane that the beam will fill, with arrows on the side toward which it will sweep."""
    layer, start, end = draw_list.warnings, _along(beam, MUZZLE), _along(beam, beam.length)
    edge = look.pale if progress < IMMINENT else WHITE
    layer.stroke(start, end, 2 * beam.radius, paint(look.dark, 0.4 * look.alpha))
    layer.stroke(start, end, max(0.04, 2 * beam.radius * progress), paint(look.body, 0.4 * look.alpha))
    layer.stroke(start, end, 2 * beam.radius, paint(edge, (0.4 + 0.5 * progress) * look.alpha), 0.04)
    draw_list.air.disc(*start, 0.7 - 0.45 * progress, paint(edge, progress * look.alpha), 0.07)
    if not beam.sweep:
        return
    (dx, dy), side = beam.direction, math.copysign(1, beam.sweep)
    across_x, across_y = -dy * side, dx * side
    for step in range(1, int(beam.length / ARROW_SPACING) + 1):
        x, y = _along(beam, step * ARROW_SPACING - 0.3)
        out = beam.radius + 0.4 + 0.25 * (progress * 3 % 1)
        tip = x + across_x * out, y + across_y * out
        for width, colour in (0.15, INK), (0.08, look.pale):
            for wing in -0.22, 0.22:
                tail = tip[0] - across_x * 0.22 + dx * wing, tip[1] - across_y * 0.22 + dy * wing
                layer.stroke(tail, tip, width, paint(colour, 0.9 * look.alpha))


def beam_active(draw_list: DrawList, beam: HazardView, look: HazardColours, age: float) -> None:
    """A white core in a pink sheath. The sheath is never narrower than what hurts."""
    layer = draw_list.hostile if beam.hostile else draw_list.friendly
    start, end, width = _along(beam, MUZZLE), _along(beam, beam.length), 2 * beam.radius
    left = beam.ends_at - beam.active_at - age
    core = width * min(1.0, left / FLARE_TICKS) * (0.42 + 0.05 * math.sin(age * 0.9))
    flare = 1 + 0.6 * max(0.0, 1 - age / FLARE_TICKS)
    draw_list.warnings.stroke(start, end, width * 2.2 * flare, shine(look.body, 0.16 * look.alpha))
    layer.stroke(start, end, width + 0.1, paint(INK, 0.85 * look.alpha))
    layer.stroke(start, end, width, paint(look.body, look.alpha))
    layer.stroke(start, end, core * 1.5, paint(look.pale, look.alpha))
    layer.stroke(start, end, core * 0.8, paint(WHITE, look.alpha))
    for point in start, end:
        size = beam.radius * flare * (1.45 + 0.15 * math.sin(age * 1.3))
        layer.disc(*point, size, paint(look.body, look.alpha))
        layer.disc(*point, size * 0.7, paint(WHITE, look.alpha))
    draw_list.air.add(
        draw_list.atlas.still("spark"), *end, 1 + width, paint(look.pale, look.alpha), age * 0.4
    )
    for step in range(int(beam.length / LIGHT_SPACING) + 1):
        draw_list.light(*_along(beam, (step + 0.5) * LIGHT_SPACING), 2.8, look.body, 1.0)


def circle_warning(draw_list: DrawList, circle: HazardView, look: HazardColours, progress: float) -> None:
    """The circle's true edge, and a ring inside it that grows to meet it."""
    layer, x, y, radius = draw_list.warnings, circle.x, circle.y, circle.radius
    layer.disc(x, y, radius, paint(look.dark, 0.35 * look.alpha))
    layer.disc(x, y, radius * progress, paint(look.body, 0.3 * look.alpha))
    layer.disc(x, y, radius * progress, paint(look.pale, 0.8 * look.alpha), 0.05)
    layer.disc(x, y, radius + 0.03, paint(INK, 0.8 * look.alpha), 0.12)
    layer.disc(x, y, radius, paint(look.pale if progress < IMMINENT else WHITE, look.alpha), 0.055)


def lob_warning(draw_list: DrawList, lob: HazardView, look: HazardColours, progress: float) -> None:
    """A landing mark with cross hairs, and the shot on its arc with a shadow beneath it."""
    circle_warning(draw_list, lob, look, progress)
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        ends = [(lob.x + dx * tiles, lob.y + dy * tiles) for tiles in (lob.radius * 0.7, lob.radius + 0.18)]
        draw_list.warnings.stroke(ends[0], ends[1], 0.08, paint(look.pale, look.alpha))
    if lob.origin == (lob.x, lob.y):
        return  # It was not thrown: a mine goes off where it lies.
    x, y, height = _on_arc(lob, progress)
    draw_list.shadow(x, y, 0.9 - 0.1 * height)
    for behind in range(5, 0, -1):
        trail_x, trail_y, above = _on_arc(lob, max(0.0, progress - 0.02 * behind))
        tint = paint(look.body, (0.6 - 0.1 * behind) * look.alpha)
        draw_list.stand(trail_x, trail_y, 0.0)
        draw_list.air.disc(trail_x, trail_y - above, 0.26 - 0.035 * behind, tint)
    size = 1.3 + 0.15 * height
    draw_list.stand(x, y, 0.0)
    if lob.hostile:
        frame = draw_list.atlas.still(lob.sprite if draw_list.atlas.has(lob.sprite) else "orb")
        # It is harmless until it lands, so it is darker than a bullet.
        draw_list.air.add(frame, x, y - height, size, paint(LOB_TINT), progress * 9)
    else:
        draw_list.air.disc(x, y - height, 0.18 * size, paint(look.pale))
    draw_list.leave()


def _on_arc(lob: HazardView, progress: float) -> tuple[float, float, float]:
    """The point on the ground under a lobbed shot, and its height."""
    x, y = lob.origin
    return x + (lob.x - x) * progress, y + (lob.y - y) * progress, LOB_HEIGHT * 4 * progress * (1 - progress)


def lob_active(draw_list: DrawList, lob: HazardView, look: HazardColours, age: float) -> None:
    """The one tick on which it hits. The `HazardBegan` effects show the rest."""
    draw_list.warnings.disc(lob.x, lob.y, lob.radius, paint(look.body, 0.8 * look.alpha))


def ground_active(draw_list: DrawList, pool: HazardView, look: HazardColours, age: float) -> None:
    """A bubbling pool. Its edge stays until the last tick, but the fill drains just before."""
    layer, x, y, radius = draw_list.warnings, pool.x, pool.y, pool.radius
    full = min(1.0, (pool.ends_at - pool.active_at - age) / FADE_TICKS)
    layer.disc(x, y, radius + 0.05, paint(INK, 0.75 * look.alpha))
    layer.disc(x, y, radius, paint(look.body, (0.35 + 0.5 * full) * look.alpha))
    middle = next((STATUS_COLOURS[name] for name in pool.statuses if name in STATUS_COLOURS), look.dark)
    for inset in 0.85, 0.68, 0.45:
        layer.disc(x, y, radius * inset, paint(middle, (0.3 if middle == look.dark else 0.6) * look.alpha))
    layer.disc(x, y, radius, paint(look.pale, look.alpha), 0.06)
    count = min(14, 3 + int(radius * radius * 4))
    for index in range(count):
        cycle, grown = divmod(age / 45 + index * 0.37, 1)
        angle, out = (
            (index + cycle * 0.3) * GOLDEN_ANGLE + x,
            radius * 0.75 * math.sqrt((index + 0.5) / count),
        )
        tint = paint(look.pale, min(1.0, 3 * (1 - grown)) * full * look.alpha)
        layer.disc(x + math.cos(angle) * out, y + math.sin(angle) * out, 0.04 + 0.15 * grown, tint, 0.05)
    draw_list.light(x, y, radius * 2, look.body, 0.9 * full)


KINDS = {
    "beam": (beam_warning, beam_active),
    "lob": (lob_warning, lob_active),
    "ground": (circle_warning, ground_active),
}
"""For each kind, how it is drawn as a warning and how it is drawn while it hurts."""
