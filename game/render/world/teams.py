"""What shows a knight's team, health and active cards in versus, and a shot's team."""

import math
from collections.abc import Collection, Sequence

import numpy as np

from components.hud import SeatView
from components.scene import Actor, Scene, ShotRow, Shots
from components.units import COLOURS, NO_SEAT, TEAM_NAMES, Vec
from game.render.draw_list import DrawList
from game.render.effects import Effects
from game.render.palette import HOSTILE, INK, SEATS, SPENT, TEAMS, WHITE, paint
from game.render.quads import ANGLE, FRAME, PLAIN, SCALE, TINT, X, Y, blank_quads
from game.render.world.streams import joined

# Distances, in tiles.
RING_DROP, PLATE_HEIGHT = 0.34, 1.3
BAR_WIDTH, BAR_HEIGHT, BAR_BORDER = 1.2, 0.2, 0.05
ICON_SIZE, ICON_STEP = 0.74, 0.6
ICON_RISE, ICON_DROP = 0.54, 1.15
"""The icons go above the plate, or under the feet if the HUD's top bar would hide them there."""
TOP_MARGIN = 0.3
HEAD_RADIUS, TAIL_LAG = 0.2, 0.3
"""The hitbox that a shot's head covers at its own size, and how far behind the head its tail is drawn."""

RING_STRETCH = 1.0, 0.62
MAX_SEGMENTS = 12
"""A health bar with more points than this is not divided."""
HURT_SECONDS = 0.15
HEAD_SCALE = 0.85
BLADE_GLOW, BEAM_GLOW = 0.7, (1.5, 0.75)
"""The size of the glow under an opponent's blade, and its length and width under a beam."""


def draw_team_marks(draw_list: DrawList, actor: Actor, at: Vec, seat: SeatView, effects: Effects) -> None:
    """The team's ring under a knight, and above it a plate with its health, statuses and active cards."""
    (x, y), atlas, seconds, team = at, draw_list.atlas, draw_list.seconds, TEAM_NAMES[seat.team]
    draw_list.floor.add(atlas[f"team_ring_{team}"].looping(seconds), x, y + RING_DROP, stretch=RING_STRETCH)

    top, end = max(y - PLATE_HEIGHT, TOP_MARGIN), BAR_WIDTH / 2 + 0.2
    hurt = 1 - effects.timers.progress("hurt", actor.id, HURT_SECONDS, seconds)
    team_health_bar(draw_list, (x, top), seat, hurt * effects.flashes_allowed)
    draw_list.air.add(atlas.still(f"team_{team}"), x - end, top, 0.58)
    draw_list.air.add(atlas.still(f"emblem_{COLOURS[seat.colour]}"), x + end, top, 0.62)

    icons = [(f"status_{mark}", False) for mark in actor.marks if atlas.has(f"status_{mark}")]
    icons += [(buff.icon, buff.ending) for buff in seat.buffs]
    row = top - ICON_RISE if top - ICON_RISE >= TOP_MARGIN else y + ICON_DROP
    for index, (name, ending) in enumerate(icons):
        icon, alpha = atlas[name], 0.65 + 0.35 * math.sin(seconds * 12) if ending else 1.0
        across = x + (index - (len(icons) - 1) / 2) * ICON_STEP
        draw_list.air.add(icon.frames[0], across, row, ICON_SIZE / max(icon.size), paint(WHITE, alpha))

    if "protected" in actor.marks:
        draw_list.air.add(atlas["shield_bubble"].looping(seconds), x, y - 0.1, 1.35, paint(WHITE, 0.35))


def draw_player_arrow(draw_list: DrawList, actor: Actor, at: Vec, seat: SeatView) -> None:
    """An arrow by which a person finds their knight. It is large and bounces while the knight is fresh."""
    fresh = "protected" in actor.marks
    has_icons = seat.buffs or any(draw_list.atlas.has(f"status_{mark}") for mark in actor.marks)
    height = PLATE_HEIGHT + 0.42 + 0.72 * bool(has_icons)
    if fresh:
        height += 0.2 + 0.25 * abs(math.sin(draw_list.seconds * 6))
    arrow, tint = draw_list.atlas.still("player_arrow"), paint(SEATS[seat.colour].body)
    draw_list.cores.add(arrow, at[0], at[1] - height, 1.5 if fresh else 0.85, tint)


def team_health_bar(draw_list: DrawList, at: Vec, seat: SeatView, flash: float) -> None:
    """A bar in the team's colour, with a segment for each point."""

    def fill(left: float, width: float, colour: str, border: float = 0.0, flash: float = 0.0) -> None:
        x, y = at[0] - BAR_WIDTH / 2 + left - border, at[1] - BAR_HEIGHT / 2 - border
        size = width + 2 * border, BAR_HEIGHT + 2 * border
        draw_list.air.add(draw_list.atlas.solid, x, y, 1, paint(colour), 0, size)
        if flash:
            draw_list.air.add(draw_list.atlas.solid, x, y, 1, paint(WHITE, flash), 0, size)

    full = max(seat.full_health, seat.health, 1.0)
    fill(0, BAR_WIDTH, INK, BAR_BORDER)
    fill(0, BAR_WIDTH, SPENT)
    fill(0, BAR_WIDTH * max(0.0, seat.health) / full, TEAMS[seat.team].hot, flash=flash)
    for point in range(1, math.ceil(full) if full <= MAX_SEGMENTS else 0):
        fill(BAR_WIDTH * point / full - 0.016, 0.032, INK)


def draw_shot_heads(
    draw_list: DrawList, scene: Scene, own_teams: Collection[int], muzzles: Sequence[Vec] = ()
) -> Shots:
    """Give each knight's shot a head in its team's shape. Returns the shots, moved back to be the tails.

    If everyone who plays at this screen is on one team, the other team's shots glow pink.
    """
    shots, atlas = scene.shots, draw_list.atlas
    order = np.argsort(shots.ids)  # Overlapping shots would flicker if their order changed.
    table = shots.table[:, order]
    seats, velocity = table[ShotRow.SEAT].astype(np.intp), table[[ShotRow.VX, ShotRow.VY]]
    has_head = (seats != NO_SEAT) & (table[ShotRow.HOSTILE] == 0)
    teams = seats % len(TEAM_NAMES)

    quads = blank_quads(len(order))
    quads[:, [X, Y]] = (table[[ShotRow.X, ShotRow.Y]] - velocity * (1 - draw_list.blend)).T
    quads[:, ANGLE] = np.arctan2(velocity[1], velocity[0])
    quads[:, SCALE] = np.maximum(1, table[ShotRow.RADIUS] / HEAD_RADIUS)[:, None] * HEAD_SCALE
    quads[:, FRAME] = np.array([atlas.still(f"team_shot_{name}") for name in TEAM_NAMES])[teams]
    quads[:, TINT] = PLAIN
    # A beam and a spinning blade have no front end to put a head on, so their glow goes under them.
    drawn_as = np.array([style.drawn_as for style in shots.styles], np.str_)[
        table[ShotRow.STYLE].astype(np.intp)
    ]
    if len(own_teams) == 1:
        danger, is_danger = quads.copy(), has_head & ~np.isin(teams, list(own_teams))
        danger[:, FRAME], danger[:, TINT] = atlas.still("team_shot_glow"), paint(HOSTILE)
        danger[:, SCALE] *= np.where(drawn_as == "spinning", BLADE_GLOW, 1)[:, None]
        draw_list.air.extend(danger[is_danger & (drawn_as == "shot")])
        draw_list.friendly.extend(danger[is_danger & (drawn_as == "spinning")])
        if (is_beam := is_danger & (drawn_as == "stream")).any():
            beam = joined(danger[is_beam], velocity.T[is_beam], np.array(muzzles, np.float32))
            beam[:, SCALE] *= BEAM_GLOW
            draw_list.friendly.extend(beam)
    has_head &= drawn_as == "shot"
    draw_list.air.extend(quads[has_head])

    table[[ShotRow.X, ShotRow.Y]] -= velocity * (has_head * TAIL_LAG / np.maximum(np.hypot(*velocity), 1e-6))
    return Shots(shots.ids[order], table, shots.styles)
