"""A crowd of bullets, which low quality draws as stamps, looks as it does when drawn as quads."""

import math

import numpy as np
import pytest

from components.scene import ShotStyle
from game.render import draw_list, stamps
from game.render.world.shots import HOSTILE_SPRITES
from tests.render.staging import scene, shots

STYLES = tuple(ShotStyle(sprite, "someone") for sprite in HOSTILE_SPRITES)
OUT_OF_SIGHT = [(200, 200, 0, 0, 0.2, 0, -1, 1)] * (draw_list.CROWDED_SHOTS[0] + 1)
"""Just enough to make a frame crowded, which leaves the decoration as it was."""


def spread(radius=0.2):
    """Every sprite at several angles, on whole pixels, with those at the edges half out of the window."""
    return [
        (x, y, 0.1 * math.cos(turn), 0.1 * math.sin(turn), radius, (x + y) % len(STYLES), -1, 1)
        for x in range(0, 33, 2)
        for y in range(0, 19, 3)
        for turn in [(x * 5 + y) * math.tau / stamps.ANGLES]
    ]


def drawn(photograph, rows):
    photograph(scene(shots=shots(*rows, styles=STYLES)))
    return [photograph() for _ in STYLES][-1]  # One sprite is baked in each frame.


def differing(first, second):
    return int((np.abs(first - second).max(axis=2) > 64).sum())


@pytest.mark.parametrize("radius", [0.1, 0.6, 1.6])
def test_stamps_look_like_quads(photograph, radius):
    rows = spread(radius)[:: 1 if radius < 0.5 else 11]
    empty, as_quads = drawn(photograph, []), drawn(photograph, rows)
    crowded = drawn(photograph, rows + OUT_OF_SIGHT)
    assert differing(as_quads, crowded) < differing(as_quads, empty) / 10


def test_a_crowd_is_drawn_as_stamps(photograph, monkeypatch):
    counts, draw_points = [], stamps.StampPainter._draw_points
    monkeypatch.setattr(
        stamps.StampPainter,
        "_draw_points",
        lambda self, points: (counts.append(len(points)), draw_points(self, points)),
    )
    drawn(photograph, spread() + OUT_OF_SIGHT)
    assert counts[-1] == len(spread())


def test_more_sizes_than_the_sheet_holds_are_all_drawn(photograph):
    rows = [(2 + n % 10 * 3, 3 + n // 10 * 4, 0.1, 0, 0.4 + n / 60, 0, -1, 1) for n in range(30)]
    empty, as_quads = drawn(photograph, []), drawn(photograph, rows)
    for _ in range(3):
        crowded = drawn(photograph, rows + OUT_OF_SIGHT)
        assert differing(as_quads, crowded) < differing(as_quads, empty) / 10
