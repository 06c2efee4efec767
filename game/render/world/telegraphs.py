"""Warnings on the floor. The outline is the attack's true reach, and it fills during the wind-up."""

import math

from components.scene import Telegraph
from game.render.draw_list import DrawList
from game.render.palette import HOSTILE, HOSTILE_PALE, INK, WHITE, paint

DARK = "#5a1038"
IMMINENT = 0.8
"""The progress past which a warning turns brighter."""

DASH_SPACING, MAX_DASHES = 0.6, 40
"""Tiles between the dashes that mark a line of fire, and the most that are drawn."""

RING_SPOKES = 12


def draw_telegraphs(draw_list: DrawList, telegraphs: tuple[Telegraph, ...]) -> None:
    """Every warning in view."""
    for warning in telegraphs:
        if draw_list.shows(warning.x, warning.y, warning.radius + warning.length + 1):
            SHAPES[warning.shape](draw_list, warning)


def swing(draw_list: DrawList, warning: Telegraph) -> None:
    """A disc that is exactly the swing's hitbox."""
    _, x, y, radius, progress, *_ = warning
    draw_list.warnings.disc(x, y, radius, paint(DARK, 0.5))
    draw_list.warnings.disc(x, y, radius * progress, paint(HOSTILE, 0.65))
    # To a colour-blind player the pink is as bright as the floor, so the fill has a pale edge.
    draw_list.warnings.disc(x, y, radius * progress, paint(HOSTILE_PALE, 0.9), 0.05)
    draw_list.warnings.disc(x, y, radius + 0.03, paint(INK, 0.8), 0.12)
    draw_list.warnings.disc(x, y, radius, paint(HOSTILE_PALE if progress < IMMINENT else WHITE), 0.055)


def shot(draw_list: DrawList, warning: Telegraph) -> None:
    """Dashes along the line of fire, and a ring that closes on the muzzle."""
    _, x, y, muzzle, progress, (dx, dy), length, _ = warning
    for step in range(2, min(MAX_DASHES, int(length / DASH_SPACING) + 1)):
        fraction = step * DASH_SPACING / length
        at, half = (
            (x + dx * step * DASH_SPACING, y + dy * step * DASH_SPACING),
            (0.2, 0.035 + 0.035 * progress),
        )
        alpha = (0.95 if fraction < progress else 0.4) * (1 - fraction * 0.4)
        for rim, colour in (0.035, INK), (0, HOSTILE if progress < IMMINENT else HOSTILE_PALE):
            size = half[0] + rim, half[1] + rim
            draw_list.warnings.box(*at, size, paint(colour, alpha), corner=size[1], angle=math.atan2(dy, dx))
    tint = paint(HOSTILE_PALE, 0.4 + 0.6 * progress)
    draw_list.air.disc(x + dx * muzzle, y + dy * muzzle, 0.5 - 0.3 * progress, tint, 0.06)


def ring(draw_list: DrawList, warning: Telegraph) -> None:
    """A circle that closes, and spokes that point outward."""
    _, x, y, radius, progress, (dx, dy), *_ = warning
    radius = max(radius, 1.2)
    draw_list.warnings.disc(x, y, radius, paint(DARK, 0.35))
    draw_list.warnings.disc(x, y, radius, paint(HOSTILE, 0.95), 0.14, progress)
    draw_list.warnings.disc(x, y, radius - 0.045, paint(HOSTILE_PALE), 0.05, progress)
    for spoke in range(RING_SPOKES):
        angle, reach = math.atan2(dy, dx) + spoke * math.tau / RING_SPOKES, radius + 0.15 + 0.15 * progress
        at = x + math.cos(angle) * reach, y + math.sin(angle) * reach
        draw_list.warnings.box(
            *at, (0.04 + 0.12 * progress, 0.035), paint(HOSTILE_PALE, 0.9), corner=0.035, angle=angle
        )


def charge(draw_list: DrawList, warning: Telegraph) -> None:
    """The lane that a dash will sweep."""
    _, x, y, radius, progress, (dx, dy), length, _ = warning
    end, reached = (
        (x + dx * length, y + dy * length),
        (x + dx * length * progress, y + dy * length * progress),
    )
    draw_list.warnings.stroke((x, y), end, 2 * radius, paint(DARK, 0.4))
    draw_list.warnings.stroke((x, y), reached, 2 * radius, paint(HOSTILE, 0.42))
    draw_list.warnings.disc(*reached, radius, paint(HOSTILE_PALE, 0.9), 0.05)
    draw_list.warnings.stroke((x, y), end, 2 * radius, paint(HOSTILE_PALE), 0.055)
    for step in range(1, int(length) + 1):
        tip, wing = (x + dx * step, y + dy * step), radius * 0.45
        for side in -wing, wing:
            tail = tip[0] - dx * wing + dy * side, tip[1] - dy * wing - dx * side
            draw_list.warnings.stroke(tail, tip, 0.07, paint(HOSTILE_PALE, 0.7))


def arrival(draw_list: DrawList, warning: Telegraph) -> None:
    """A rune that tightens. It is not pink, since standing on it does no harm."""
    _, x, y, radius, progress, *_ = warning
    size = max(radius, 0.6) / 0.75 * (1.5 - 0.5 * progress)
    draw_list.floor.add(draw_list.atlas.still("blob"), x, y, size * 2.2 * progress, paint(INK, 0.75))
    tint = paint("#bff4ff", min(1.0, progress * 4))
    draw_list.floor.add(draw_list.atlas.still("arrival_rune"), x, y, size, tint, progress * 2.5)
    draw_list.light(x, y, 2, "#7fdcff", 1.2 * progress)


def wall(draw_list: DrawList, warning: Telegraph) -> None:
    """The line on which a wall of shots will appear, with ticks that show which way it will fly."""
    _, x, y, radius, progress, (dx, dy), length, _ = warning
    end, edge = (x - dy * length, y + dx * length), HOSTILE_PALE if progress < IMMINENT else WHITE
    draw_list.warnings.stroke((x, y), end, 2 * radius + 0.1, paint(DARK, 0.5))
    draw_list.warnings.stroke((x, y), end, max(0.04, 2 * radius * progress), paint(HOSTILE, 0.7))
    draw_list.warnings.stroke((x, y), end, 2 * radius + 0.1, paint(edge, 0.9), 0.045)
    for step in range(min(MAX_DASHES, int(length) + 1)):
        along = step + length % 1 / 2
        start, tip = (
            (x - dy * along + dx * out, y + dx * along + dy * out)
            for out in (radius + 0.2, radius + 0.25 + 0.3 * progress)
        )
        draw_list.warnings.stroke(start, tip, 0.07, paint(HOSTILE_PALE, 0.8))


def dash(draw_list: DrawList, warning: Telegraph) -> None:
    """A badge over an attacker whose pattern cannot be walked through."""
    draw_list.stand(warning.x, warning.y, warning.radius)
    dash_badge(draw_list, warning.x, warning.y - 1.5 * warning.radius - 1.0)
    draw_list.leave()


def fuse(draw_list: DrawList, warning: Telegraph) -> None:
    """A ring round a knight that runs down, and the badge that says how to stop it."""
    _, x, y, radius, progress, *_ = warning
    draw_list.air.disc(x, y, radius + 0.04, paint(INK, 0.7), 0.22)
    draw_list.air.disc(x, y, radius, paint(HOSTILE if progress < IMMINENT else WHITE), 0.14, 1 - progress)
    draw_list.stand(x, y)
    dash_badge(draw_list, x + radius + 0.55, y - 0.6)
    draw_list.leave()


def dash_badge(draw_list: DrawList, x: float, y: float) -> None:
    """The sign for "dash now": white chevrons on a dark plate."""
    layer, lean = draw_list.cores, 0.04 * math.sin(draw_list.seconds * 10)
    layer.box(x, y, (0.52, 0.36), paint(INK, 0.9), corner=0.2)
    layer.box(x, y, (0.52, 0.36), paint(HOSTILE), corner=0.2, outline=0.06)
    for offset in -0.13, 0.09, 0.31:
        tip = x + offset + lean, y
        for side in -0.16, 0.16:
            layer.stroke((tip[0] - 0.16, y + side), tip, 0.08, paint(WHITE))


SHAPES = {
    "swing": swing,
    "shot": shot,
    "ring": ring,
    "charge": charge,
    "arrival": arrival,
    "wall": wall,
    "dash": dash,
    "fuse": fuse,
}
