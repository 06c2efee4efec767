"""Draws bullets. There can be thousands, so the Scene's table becomes quads through numpy, with no loop."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from components.scene import ShotRow, Shots, ShotStyle
from components.units import COLOURS, MAX_SEATS, Vec
from game.render.atlas import Atlas
from game.render.draw_list import DrawList
from game.render.grid import Floats
from game.render.palette import HOSTILE, HOSTILE_PALE, INK, SEATS, paint, rgb, shine
from game.render.quads import (
    ALPHA,
    ANGLE,
    FRAME,
    FRAME_BOTTOM,
    PLAIN,
    POSITION,
    RGB,
    SCALE,
    SCALE_Y,
    TINT,
    X,
    Y,
    blank_quads,
)
from game.render.sheets import Frame
from game.render.world.streams import joined

SIDES = len(COLOURS) + 1
"""How many looks a shot can have: one for each seat's colour, and then the hostile one."""

HOSTILE_SPRITES = ("sting", "orb", "shard", "pearl", "petal", "flake", "crest")
RIM = 1.2
"""A hostile shot is drawn at least this many times as wide as its hitbox."""

MIN_RADIUS = 0.14
"""A thin sprite counts as having this radius, so that a small hitbox does not enlarge it."""

MAX_MARK_SCALE = 1.35
"""The largest scale for the marks that cards add to a shot. Larger ones would hide the fight."""

MAX_LOW_MARKS = 24, 4
"""On low quality, how many of the party's newest shots show each mark: usually, and in a crowded frame."""

MAX_CROWDED_SHOTS = 40
"""In a crowded frame, only this many of the party's newest shots are drawn. They are faint by then."""

MIN_FRIENDLY_ALPHA, FULL_BRIGHTNESS_SHOTS = 0.25, 16
"""Past this many shots in view, the party's shots dim: to a half at four times as many."""

BURSTS, NEEDS_DASH = 1, 2
"""The kinds of ring that a hostile shot can have."""

SPIN = 22.0
"""Radians a second."""

MAX_LIGHTS = 24, 6
"""How many of the party's newest shots light the ground: usually, and in a crowded frame."""

MAX_HALOS = 240
"""The halos have faded out by this many shots, because they would merge and hide the gaps."""


def shot_frame(atlas: Atlas, style: ShotStyle, side: int) -> Frame:
    """The frame for a style of shot on one side. A reflected shot must not keep its hostile look."""
    if side == len(COLOURS):
        return atlas.still(style.sprite if atlas.has(style.sprite) else "sting")
    coloured = f"{style.sprite}_{COLOURS[side]}"
    if atlas.has(coloured):
        return atlas.still(coloured)
    plain = atlas.has(style.sprite) and style.sprite not in HOSTILE_SPRITES
    return atlas.still(style.sprite if plain else f"bolt_{COLOURS[side]}")


def friendly_alpha(count: int) -> float:
    """How opaque the party's shots are when so many are in view."""
    return max(MIN_FRIENDLY_ALPHA, math.sqrt(FULL_BRIGHTNESS_SHOTS / max(count, FULL_BRIGHTNESS_SHOTS)))


class ShotRenderer:
    """Draws the shots, from a cached table of frames with one row for each style and side."""

    def __init__(self) -> None:
        self._styles: tuple[ShotStyle, ...] = ()
        self._atlas: Atlas | None = None
        self._frames: Floats = np.zeros((0, 8), np.float32)
        self._marks: dict[str, NDArray[np.bool_]] = {}
        self._rings: NDArray[np.intp] = np.zeros(0, np.intp)
        self._has_rings = False
        self._spins = self._streams = np.zeros(0, np.bool_)

    def draw(
        self, draw_list: DrawList, shots: Shots, colours: dict[int, int], muzzles: Sequence[Vec] = ()
    ) -> None:
        """Every shot in view, where it was `1 - blend` of a tick ago. Streams start at the `muzzles`."""
        self._cache_frames(draw_list.atlas, shots.styles)
        left, top, width, height = draw_list.window
        table = shots.table
        x = table[ShotRow.X] - table[ShotRow.VX] * (1 - draw_list.blend)
        y = table[ShotRow.Y] - table[ShotRow.VY] * (1 - draw_list.blend)
        near = (np.abs(x - left - width / 2) < width / 2 + 1) & (
            np.abs(y - top - height / 2) < height / 2 + 1
        )
        shown = np.flatnonzero(near)
        if not len(shown):
            return
        # Overlapping shots would flicker if their order changed from tick to tick.
        shown = shown[np.argsort(shots.ids[shown])]
        table = table[:, shown]
        hostile, style = table[ShotRow.HOSTILE] > 0, table[ShotRow.STYLE].astype(np.intp)
        # A shot with no seat has -1, which indexes the extra entry at the end.
        by_seat = np.array([colours.get(seat, 0) for seat in (*range(MAX_SEATS), -1)])
        side = np.where(hostile, len(COLOURS), by_seat[table[ShotRow.SEAT].astype(np.intp)])

        quads = blank_quads(len(shown))
        quads[:, X], quads[:, Y] = x[shown], y[shown]
        quads[:, ANGLE] = np.arctan2(table[ShotRow.VY], table[ShotRow.VX])
        quads[:, FRAME] = self._frames[style * SIDES + side]
        quads[:, TINT] = PLAIN
        # A frame's bottom edge is the sprite's own radius. Enlarge the sprite if its hitbox is larger.
        radius = table[ShotRow.RADIUS]
        drawn = np.maximum(quads[:, FRAME_BOTTOM], MIN_RADIUS) / np.where(hostile, RIM, 1)
        quads[:, SCALE] = np.maximum(1, radius / drawn)[:, None]

        if self._spins.any():
            quads[self._spins[style], ANGLE] = draw_list.seconds * SPIN % math.tau
        if self._streams.any() and (stream := self._streams[style]).any():
            velocities = table[[ShotRow.VX, ShotRow.VY]][:, stream].T
            quads[stream] = joined(quads[stream], velocities, np.array(muzzles, np.float32))

        # The party's shots fade when there are many, so that they cannot hide hostile ones.
        quads[~hostile, TINT] = friendly_alpha(int((~hostile).sum()))

        party, enemies = np.flatnonzero(~hostile), np.flatnonzero(hostile)
        lit = party[-draw_list.thinned(*MAX_LIGHTS) :]
        lights(draw_list, quads[lit], side[lit])
        if draw_list.overhead and not draw_list.low:  # From the side, they would look like warnings.
            halos(draw_list, quads[enemies], quads[party], side[party])
        if draw_list.crowding:
            party = party[-draw_list.thinned(len(party), MAX_CROWDED_SHOTS) :]
        max_marks = draw_list.thinned(*MAX_LOW_MARKS) if draw_list.low else len(party)
        for rows in self._with_marks(draw_list.atlas, quads[party], style[party], max_marks):
            draw_list.friendly.extend(rows)
        add_hostile = draw_list.stamped.append if draw_list.crowding else draw_list.hostile.extend
        for rows in self._with_marks(draw_list.atlas, quads[enemies], style[enemies], len(enemies)):
            add_hostile(rows)
        if self._has_rings:
            rings(draw_list, quads[enemies], radius[enemies], self._rings[style[enemies]])

    def _with_marks(
        self, atlas: Atlas, quads: Floats, styles: NDArray[np.intp], max_marks: int
    ) -> Iterator[Floats]:
        """The shots, and then each card's mark on the newest of those that carry it."""
        if len(quads):
            yield quads
            for mark, has_mark in self._marks.items():
                marked = quads[np.flatnonzero(has_mark[styles])[-max_marks:]]
                marked[:, SCALE] = np.minimum(marked[:, SCALE_Y, None], MAX_MARK_SCALE)
                marked[:, FRAME] = atlas.still(mark)
                yield marked

    def _cache_frames(self, atlas: Atlas, styles: tuple[ShotStyle, ...]) -> None:
        if styles != self._styles or atlas is not self._atlas:
            frames = [shot_frame(atlas, style, side) for style in styles for side in range(SIDES)]
            marks = sorted({mark for style in styles for mark in style.marks if atlas.has(mark)})
            self._marks = {mark: np.array([mark in style.marks for style in styles]) for mark in marks}
            self._rings = np.array(
                [BURSTS if style.bursts_into else NEEDS_DASH if style.needs_dash else 0 for style in styles]
            )
            self._has_rings = bool(self._rings.any())
            self._spins = np.array([style.drawn_as == "spinning" for style in styles], np.bool_)
            self._streams = np.array([style.drawn_as == "stream" for style in styles], np.bool_)
            self._frames, self._styles, self._atlas = np.array(frames, np.float32), styles, atlas


def rings(draw_list: DrawList, hostile: Floats, radii: Floats, kinds: NDArray[np.intp]) -> None:
    """A throbbing ring warns that a shot will burst. A tight white one marks a shot to dash through."""
    frame, throb = draw_list.atlas.still("ring"), 0.5 + 0.5 * math.sin(draw_list.seconds * 12)
    for kind, margin, tint in (BURSTS, 0.3 + 0.15 * throb, paint(HOSTILE_PALE)), (NEEDS_DASH, 0.22, PLAIN):
        ringed = hostile[kinds == kind]
        ringed[:, FRAME], ringed[:, TINT] = frame, tint
        ringed[:, SCALE] = ((radii[kinds == kind] + margin) / ringed[:, FRAME_BOTTOM])[:, None]
        draw_list.air.extend(ringed)


def lights(draw_list: DrawList, friendly: Floats, sides: NDArray[np.intp]) -> None:
    """Friendly shots light the ground."""
    for (x, y), side in zip(friendly[:, POSITION].tolist(), sides.tolist(), strict=True):
        draw_list.light(x, y, 1.6, SEATS[side].body, 0.6)


def halos(draw_list: DrawList, hostile: Floats, friendly: Floats, sides: NDArray[np.intp]) -> None:
    """Add a glow round each shot and a shadow under each hostile one.

    It overwrites the arrays it is given.
    """
    glow = draw_list.atlas.still("glow")
    strength = min(1.0, 2 - 2 * len(hostile) / MAX_HALOS)
    if strength > 0:
        shadows = hostile.copy()
        shadows[:, POSITION] += 0.04, 0.3
        shadows[:, SCALE.start :] = (
            0.55,
            0.34,
            0,
            0,
            *draw_list.atlas.still("blob"),
            *paint(INK, 0.43 * strength),
        )
        draw_list.floor.extend(shadows)
        hostile[:, SCALE] *= 1.8
        hostile[:, ANGLE:] = 0, 0, *glow, *shine(HOSTILE, 0.55 * strength)
        draw_list.glows.extend(hostile)
    friendly, sides = friendly[-MAX_HALOS:], sides[-MAX_HALOS:]
    colours = np.array([rgb(seat.body) for seat in SEATS], np.float32)[sides]
    colours *= friendly[:, ALPHA, None]
    friendly[:, SCALE] *= 1.7, 0.8
    friendly[:, FRAME], friendly[:, RGB], friendly[:, ALPHA] = glow, colours * 0.4, 0
    draw_list.glows.extend(friendly)
