"""Shows, beside each exit of a crossing, the floor that it leads to and the reward that it gives."""

import math

from components.scene import ExitView
from game.content.words import name_of, translated
from game.render.hud.context import HudContext
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK

WIDTH, HEIGHT, MARGIN = 372, 124, 8
PICTURE = HEIGHT - 2 * MARGIN
GAP = 44
"""From the middle of the stairs to the edge of their sign."""
REACH = 300
"""A sign that is just out of sight is moved this far at most, to the edge of the screen."""
TITLE_SIZE, REWARD_SIZE, ICON_SIZE = 26, 24, 46
SKY_BANDS = 12
NEAR_TILES = 2.2
"""A sign lights up while a knight is this near its stairs."""
CROWDED_TILES = 7.0
"""In first person, from further off than this the signs do not fit in a row, so alternate ones are raised."""


def draw_exit_signs(context: HudContext) -> None:
    """The signs appear once the party has reached the room that holds the exits."""
    for room in context.scene.rooms:
        for index, way_out in enumerate(room.exits if room.seen else ()):
            x, y = context.place(*way_out.at)
            wanted = Box(x + GAP, y - HEIGHT / 2, WIDTH, HEIGHT)
            if context.projection:
                distance = math.dist(context.projection.focus, way_out.at)
                x, y = context.place(*way_out.at, height=0.5)
                if distance < NEAR_TILES:  # The stairs are underfoot, and may be behind the eye.
                    x, y = context.canvas.from_screen(0, 0)
                    y -= GAP
                elif distance > CROWDED_TILES:
                    y -= index % 2 * (HEIGHT + MARGIN)
                wanted = Box(x - WIDTH / 2, y - HEIGHT, WIDTH, HEIGHT)
            if box := context.canvas.layout.place(wanted, REACH):
                _sign(context, way_out, box)


def _sign(context: HudContext, way_out: ExitView, box: Box) -> None:
    canvas = context.canvas
    knights = ((each.x, each.y) for each in context.scene.actors if each.role == "knight")
    is_near = any(math.dist(at, way_out.at) < NEAR_TILES for at in knights)
    alpha = context.fade_alpha(*box.centre, WIDTH - 2 * GAP, HEIGHT - GAP)
    canvas.panel(*box, accent=CREAM if is_near else GOLD, alpha=alpha)
    _picture(context, way_out, Box(box.x + MARGIN, box.y + MARGIN, PICTURE, PICTURE), alpha)
    left = box.x + HEIGHT + 4
    room = box.x + WIDTH - 2 * MARGIN - left
    title = name_of("biomes", way_out.biome)
    canvas.text(title, left, box.y + 34, TITLE_SIZE, CREAM, max_width=room, alpha=alpha)
    if way_out.reward:
        y, indent = box.y + 84, ICON_SIZE + MARGIN
        canvas.sprite(way_out.reward.icon, left + ICON_SIZE / 2, y, ICON_SIZE, alpha=alpha)
        reward = translated("reward", way_out.reward).title
        canvas.text(reward, left + indent, y, REWARD_SIZE, GOLD, max_width=room - indent, alpha=alpha)


def _picture(context: HudContext, way_out: ExitView, box: Box, alpha: float) -> None:
    """The floor's guardian, in front of its biome's colours and centrepiece."""
    canvas, biome, (x, y) = context.canvas, context.biome_named(way_out.biome), box.centre
    canvas.rect(*box, biome.deep_wall, alpha=alpha)
    for band in range(SKY_BANDS):
        top, height = box.y + box.height * band / SKY_BANDS, box.height / SKY_BANDS
        canvas.rect(box.x, top, box.width, height, biome.shallows, alpha=alpha * (band + 1) / SKY_BANDS)
    if biome.centrepiece:
        canvas.sprite(biome.centrepiece, x, y, box.width * 0.94, angle=context.seconds * 6, alpha=0.6 * alpha)
    if way_out.boss:
        bob = 1.5 * math.sin(context.seconds * 2)
        canvas.sprite(way_out.boss, x, y + bob, box.width * 0.95, time=context.seconds, alpha=alpha)
    canvas.rect(*box, INK, outline=2, alpha=alpha)
