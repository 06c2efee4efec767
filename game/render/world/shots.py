"""Bullets, turned from the Scene's table into quads with no loop over them."""

import numpy as np
from numpy.typing import NDArray

from components.scene import ShotRow, Shots, ShotStyle
from components.units import COLOURS, SEAT_COUNT
from game.render.atlas import Atlas
from game.render.grid import Floats
from game.render.palette import HOSTILE, INK, SEATS, paint, rgb, shine
from game.render.quads import PLAIN, blank_quads
from game.render.sheets import Frame
from game.render.stage import Stage

SIDES = len(COLOURS) + 1
"""Each seat's colour, and then hostile."""

HOSTILE_SPRITES = ("sting", "orb", "shard", "pearl")
RIM = 1.2
"""How much wider than its hitbox a hostile shot is drawn, at the least."""

LEAST_RADIUS = 0.14
"""However thin its picture, a shot is not enlarged for a hitbox as small as this."""

LARGEST_MARK = 1.35
"""Marks grow with a shot only this far: a stack of them on a huge one would bury the fight."""

MOST_LIGHTS = 24
MOST_HALOS = 240
"""By this many shots the halos have faded out: they would run together and hide the gaps."""


def shot_frame(atlas: Atlas, style: ShotStyle, side: int) -> Frame:
    """A style's picture for one side. A shot that changed sides must not look as it did."""
    if side == len(COLOURS):
        return atlas.still(style.sprite if atlas.has(style.sprite) else "sting")
    coloured = f"{style.sprite}_{COLOURS[side]}"
    if atlas.has(coloured):
        return atlas.still(coloured)
    plain = atlas.has(style.sprite) and style.sprite not in HOSTILE_SPRITES
    return atlas.still(style.sprite if plain else f"bolt_{COLOURS[side]}")


class ShotLooks:
    """A table of frames by style and side."""

    def __init__(self) -> None:
        self._styles: tuple[ShotStyle, ...] = ()
        self._atlas: Atlas | None = None
        self._frames: Floats = np.zeros((0, 8), np.float32)
        self._marks: dict[str, NDArray[np.bool_]] = {}

    def stage(self, stage: Stage, shots: Shots, colours: dict[int, int]) -> None:
        """Every shot in view, where it was `1 - blend` of a tick ago."""
        self._learn(stage.atlas, shots.styles)
        left, top, width, height = stage.window
        table = shots.table
        x = table[ShotRow.X] - table[ShotRow.VX] * (1 - stage.blend)
        y = table[ShotRow.Y] - table[ShotRow.VY] * (1 - stage.blend)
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
        by_seat = np.array([colours.get(seat, 0) for seat in (*range(SEAT_COUNT), -1)])
        side = np.where(hostile, len(COLOURS), by_seat[table[ShotRow.SEAT].astype(np.intp)])

        quads = blank_quads(len(shown))
        quads[:, 0], quads[:, 1] = x[shown], y[shown]
        quads[:, 4] = np.arctan2(table[ShotRow.VY], table[ShotRow.VX])
        quads[:, 6:14] = self._frames[style * SIDES + side]
        quads[:, 14:] = PLAIN
        radius = table[ShotRow.RADIUS]
        drawn = np.maximum(quads[:, 9], LEAST_RADIUS) / np.where(hostile, RIM, 1)
        quads[:, 2:4] = np.maximum(1, radius / drawn)[:, None]

        # A crowd of the party's own shots thins, so that it cannot hide what hurts.
        quads[~hostile, 14:] = max(0.5, min(1.0, 1.2 - (~hostile).sum() / 120))

        lights(stage, quads[~hostile], side[~hostile])
        if not stage.low:
            halos(stage, quads[hostile], quads[~hostile], side[~hostile])
        for layer, mine in (stage.friendly, ~hostile), (stage.hostile, hostile):
            layer.extend(quads[mine])
            for mark, styles in self._marks.items():
                marked = quads[mine & styles[style]]
                marked[:, 2:4] = np.minimum(marked[:, 2:4], LARGEST_MARK)
                marked[:, 6:14] = stage.atlas.still(mark)
                layer.extend(marked)

    def _learn(self, atlas: Atlas, styles: tuple[ShotStyle, ...]) -> None:
        if styles != self._styles or atlas is not self._atlas:
            frames = [shot_frame(atlas, style, side) for style in styles for side in range(SIDES)]
            marks = sorted({mark for style in styles for mark in style.marks if atlas.has(mark)})
            self._marks = {mark: np.array([mark in style.marks for style in styles]) for mark in marks}
            self._frames, self._styles, self._atlas = np.array(frames, np.float32), styles, atlas


def lights(stage: Stage, friendly: Floats, sides: NDArray[np.intp]) -> None:
    """The newest friendly shots light the ground."""
    for (x, y), side in zip(friendly[-MOST_LIGHTS:, :2].tolist(), sides[-MOST_LIGHTS:].tolist(), strict=True):
        stage.light(x, y, 1.6, SEATS[side].body, 0.6)


def halos(stage: Stage, hostile: Floats, friendly: Floats, sides: NDArray[np.intp]) -> None:
    """The glow round shots, and the shadows of hostile ones."""
    glow = stage.atlas.still("glow")
    strength = min(1.0, 2 - 2 * len(hostile) / MOST_HALOS)
    if strength > 0:
        shadows = hostile.copy()
        shadows[:, :2] += 0.04, 0.3
        shadows[:, 2:] = 0.55, 0.34, 0, 0, *stage.atlas.still("blob"), *paint(INK, 0.43 * strength)
        stage.floor.extend(shadows)
        hostile[:, 2:4] *= 1.8
        hostile[:, 4:] = 0, 0, *glow, *shine(HOSTILE, 0.55 * strength)
        stage.glows.extend(hostile)
    friendly, sides = friendly[-MOST_HALOS:], sides[-MOST_HALOS:]
    colours = np.array([rgb(seat.body) for seat in SEATS], np.float32)[sides]
    friendly[:, 2:4] *= 1.7, 0.8
    friendly[:, 6:14], friendly[:, 14:17], friendly[:, 17] = glow, colours * 0.4, 0
    stage.glows.extend(friendly)
