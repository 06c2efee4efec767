"""Warnings on the floor. The outline is the true reach of the attack, and it fills as the moment nears."""

import math

from components.scene import Telegraph
from game.render.palette import HOSTILE, INK, WHITE, paint
from game.render.stage import Stage

PALE = "#ffc4de"
RING_SPOKES = 12


def stage_telegraphs(stage: Stage, telegraphs: tuple[Telegraph, ...]) -> None:
    """Every warning in view."""
    for warning in telegraphs:
        if stage.shows(warning.x, warning.y, warning.radius + warning.length + 1):
            SHAPES[warning.shape](stage, warning)


def swing(stage: Stage, warning: Telegraph) -> None:
    """The hitbox itself."""
    _, x, y, radius, progress, *_ = warning
    stage.warnings.disc(x, y, radius, paint("#5a1038", 0.5))
    stage.warnings.disc(x, y, radius * progress, paint(HOSTILE, 0.65))
    # Without its hue, pink is as bright as the floor, so the front has a pale edge.
    stage.warnings.disc(x, y, radius * progress, paint(PALE, 0.9), 0.05)
    stage.warnings.disc(x, y, radius + 0.03, paint(INK, 0.8), 0.12)
    stage.warnings.disc(x, y, radius, paint(PALE if progress < 0.8 else WHITE), 0.055)


def shot(stage: Stage, warning: Telegraph) -> None:
    """Dashes along the line of fire, and a ring that closes on the muzzle."""
    _, x, y, muzzle, progress, (dx, dy), length, _ = warning
    for step in range(2, min(40, int(length / 0.6) + 1)):
        share = step * 0.6 / length
        at, half = (x + dx * step * 0.6, y + dy * step * 0.6), (0.2, 0.035 + 0.035 * progress)
        alpha = (0.95 if share < progress else 0.4) * (1 - share * 0.4)
        for rim, colour in (0.035, INK), (0, HOSTILE if progress < 0.8 else PALE):
            size = half[0] + rim, half[1] + rim
            stage.warnings.box(*at, size, paint(colour, alpha), corner=size[1], angle=math.atan2(dy, dx))
    tint = paint(PALE, 0.4 + 0.6 * progress)
    stage.air.disc(x + dx * muzzle, y + dy * muzzle, 0.5 - 0.3 * progress, tint, 0.06)


def ring(stage: Stage, warning: Telegraph) -> None:
    """A circle that closes, and spokes that point outward."""
    _, x, y, radius, progress, (dx, dy), *_ = warning
    radius = max(radius, 1.2)
    stage.warnings.disc(x, y, radius, paint("#5a1038", 0.35))
    stage.warnings.disc(x, y, radius, paint(HOSTILE, 0.95), 0.14, progress)
    stage.warnings.disc(x, y, radius - 0.045, paint(PALE), 0.05, progress)
    for spoke in range(RING_SPOKES):
        angle, reach = math.atan2(dy, dx) + spoke * math.tau / RING_SPOKES, radius + 0.15 + 0.15 * progress
        at = x + math.cos(angle) * reach, y + math.sin(angle) * reach
        stage.warnings.box(*at, (0.04 + 0.12 * progress, 0.035), paint(PALE, 0.9), corner=0.035, angle=angle)


def charge(stage: Stage, warning: Telegraph) -> None:
    """The lane that a dash will sweep."""
    _, x, y, radius, progress, (dx, dy), length, _ = warning
    end, reached = (
        (x + dx * length, y + dy * length),
        (x + dx * length * progress, y + dy * length * progress),
    )
    stage.warnings.stroke((x, y), end, 2 * radius, paint("#5a1038", 0.4))
    stage.warnings.stroke((x, y), reached, 2 * radius, paint(HOSTILE, 0.42))
    stage.warnings.disc(*reached, radius, paint(PALE, 0.9), 0.05)
    stage.warnings.stroke((x, y), end, 2 * radius, paint(PALE), 0.055)
    for step in range(1, int(length) + 1):
        tip, wing = (x + dx * step, y + dy * step), radius * 0.45
        for side in -wing, wing:
            tail = tip[0] - dx * wing + dy * side, tip[1] - dy * wing - dx * side
            stage.warnings.stroke(tail, tip, 0.07, paint(PALE, 0.7))


def arrival(stage: Stage, warning: Telegraph) -> None:
    """A rune that tightens. It is not pink, since standing on it does no harm."""
    _, x, y, radius, progress, *_ = warning
    size = max(radius, 0.6) / 0.75 * (1.5 - 0.5 * progress)
    stage.floor.add(stage.atlas.still("blob"), x, y, size * 2.2 * progress, paint(INK, 0.75))
    tint = paint("#bff4ff", min(1.0, progress * 4))
    stage.floor.add(stage.atlas.still("arrival_rune"), x, y, size, tint, progress * 2.5)
    stage.light(x, y, 2, "#7fdcff", 1.2 * progress)


SHAPES = {"swing": swing, "shot": shot, "ring": ring, "charge": charge, "arrival": arrival}
