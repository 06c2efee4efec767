"""Shows, beside each exit of a crossing, the floor that it leads to and the reward that it gives."""

import math

from components.scene import ExitView
from components.units import Vec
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
SMALL_SCALE = 0.7
"""With a seat in each corner, three signs fit only at this scale."""
TITLE_SIZE, REWARD_SIZE, ICON_SIZE = 26, 24, 46
SKY_BANDS = 12
NEAR_TILES = 2.2
"""A sign lights up while a knight is this near its stairs."""
CROWDED_TILES = 7.0
"""In first person, from further off than this the signs do not fit in a row, so alternate ones are raised."""


def draw_exit_signs(context: HudContext, scale: float) -> None:
    """The signs appear once the party has reached the room that holds the exits."""
    exits = [each for room in context.scene.rooms if room.seen for each in room.exits]
    if not exits:
        return
    has_low_panels = any(seat.seat >= 2 for seat in context.scene.seats)
    with context.canvas.zoomed(min(scale, SMALL_SCALE if has_low_panels else 1.0)) as canvas:
        spots = [None if context.projection else context.place(*each.at) for each in exits]
        for stairs in (Box.around(*spot, 2 * GAP - 1, 2 * GAP - 1) for spot in spots if spot):
            if canvas.layout.is_free(stairs):
                canvas.layout.reserve(stairs)
        placed = []
        for index, (way_out, spot) in enumerate(zip(exits, spots, strict=True)):
            is_in_view = (
                spot and canvas.left < spot[0] < canvas.right and canvas.top < spot[1] < canvas.bottom
            )
            if box := canvas.layout.place(
                _wanted_box(context, way_out, index), math.inf if is_in_view else REACH
            ):
                placed.append((way_out, box))
                if spot:
                    _pointer(context, box, spot)
        for way_out, box in placed:
            _sign(context, way_out, box)


def _wanted_box(context: HudContext, way_out: ExitView, index: int) -> Box:
    """Beside the stairs, or in first person above them."""
    if not context.projection:
        x, y = context.place(*way_out.at)
        return Box(x + GAP, y - HEIGHT / 2, WIDTH, HEIGHT)
    distance = math.dist(context.projection.focus, way_out.at)
    x, y = context.place(*way_out.at, height=0.5)
    if distance < NEAR_TILES:  # The stairs are underfoot, and may be behind the eye.
        x, y = context.canvas.from_screen(0, 0)
        y -= GAP
    elif distance > CROWDED_TILES:
        y -= index % 2 * (HEIGHT + MARGIN)
    return Box(x - WIDTH / 2, y - HEIGHT, WIDTH, HEIGHT)


def _pointer(context: HudContext, sign: Box, stairs: Vec) -> None:
    """A line from a sign to its stairs, since the HUD may have pushed it nearer to another's."""
    x, y = stairs
    edge = min(max(x, sign.x), sign.x + sign.width), min(max(y, sign.y), sign.y + sign.height)
    context.canvas.line(*edge, x, y, INK, 7, 0.7)
    context.canvas.line(*edge, x, y, GOLD, 3)
    context.canvas.diamond(x, y, 8, GOLD)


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
