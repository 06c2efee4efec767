"""Shows the limit on how far knights can part. From above it is the edge of the screen."""

import math

from components.scene import Actor, Scene
from components.units import Vec
from game.content.words import say
from game.render import Canvas, Renderer
from game.render.palette import GOLD
from game.screens.ui.chrome import placed_heading

SHOWN_WITHIN, EXPLAINED_WITHIN = 4.0, 1.0
"""Tiles from the limit."""
POSTS, POST_SPACING, POST_HEIGHT = 9, 0.5, 1.5
"""The fence has this many posts to each side of the knight."""


def nearest_limit(scene: Scene, knight: Actor, leash: Vec) -> tuple[float, int, float] | None:
    """The distance to a limit that is near, the axis that it crosses (0 for x), and where it crosses it."""
    here = knight.x, knight.y
    limits = [
        (leash[axis] - abs(here[axis] - at), axis, at + math.copysign(leash[axis], here[axis] - at))
        for other in scene.actors
        if other.role == "knight" and other is not knight
        for axis, at in enumerate((other.x, other.y))
    ]
    return min((limit for limit in limits if limit[0] < SHOWN_WITHIN), default=None)


def draw_leash(canvas: Canvas, renderer: Renderer, scene: Scene, knight: Actor, leash: Vec) -> None:
    """Draw a fence of light just beyond the limit, and say what it is."""
    projection, limit = renderer.projection, nearest_limit(scene, knight, leash)
    if not (projection and limit):
        return
    distance, axis, across = limit
    here = knight.x, knight.y
    across += math.copysign(1.5, across - here[axis] + (here[axis] - scene.view[axis]) / 2)
    middle = round(here[1 - axis] / POST_SPACING)
    for post in range(middle - POSTS, middle + POSTS + 1):
        along = post * POST_SPACING
        x, y = (along, across) if axis else (across, along)
        foot, top = projection.to_screen(x, y), projection.to_screen(x, y, POST_HEIGHT)
        if foot and top:
            fade = max(0.0, 1 - abs(along - here[1 - axis]) / (POSTS * POST_SPACING))
            alpha = 0.8 * fade * min(1.0, 1 - distance / SHOWN_WITHIN)
            canvas.line(*canvas.from_screen(*foot), *canvas.from_screen(*top), GOLD, 4, alpha)
    if distance < EXPLAINED_WITHIN:
        placed_heading(canvas, say("first_person.leash"), y=190, size=24)
