"""Shows, in the passage to each room, the reward that waits there."""

import math

from game.content.words import translated
from game.render.hud.context import HudContext
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK

RADIUS, ICON_SIZE, TITLE_SIZE, MAX_TITLE_WIDTH = 27, 40, 17, 180
REACH = 240
"""A sign that is just out of sight is moved this far at most, to the edge of the screen."""
SIGHT_TILES = 32.0
FADE_TILES, FADED_ALPHA = 2.0, 0.25
"""A sign fades as a knight comes this near, so that it hides nobody."""


def draw_door_signs(context: HudContext) -> None:
    """A sign goes once its room has been entered, and none is shown during a fight."""
    canvas, scene = context.canvas, context.scene
    if scene.hud.fighting:
        return
    for room in scene.rooms:
        if (
            not (room.reward and room.entrance)
            or room.cleared
            or not context.is_in_sight(*room.entrance, SIGHT_TILES)
        ):
            continue
        x, y = context.place(*room.entrance)
        gaps = (math.dist(room.entrance, (each.x, each.y)) for each in scene.actors if each.role == "knight")
        alpha = max(FADED_ALPHA, min(1.0, min(gaps, default=FADE_TILES) / FADE_TILES))
        title = translated("reward", room.reward).title
        width = max(2 * RADIUS, min(canvas.measure(title, TITLE_SIZE), MAX_TITLE_WIDTH))
        if not (box := canvas.layout.place(Box.around(x, y, width, 2 * RADIUS + 24), REACH)):
            continue
        x, y = box.centre[0], box.y + RADIUS
        canvas.sprite("glow", x, y, RADIUS * 4, tint=GOLD, alpha=0.3 * alpha)
        canvas.circle(x, y, RADIUS, INK, alpha=0.9 * alpha)
        canvas.circle(x, y, RADIUS, GOLD, 2.5, alpha=alpha)
        canvas.sprite(room.reward.icon, x, y + 1.5 * math.sin(context.seconds * 3), ICON_SIZE, alpha=alpha)
        y += RADIUS + 13
        canvas.text(title, x, y, TITLE_SIZE, CREAM, "center", outline=True, max_width=width, alpha=alpha)
