"""In versus the teams differ without colour, and the HUD leaves the arena clear."""

from itertools import product

import numpy as np
import pytest

from components.hud import Hud, KillView, VersusView
from components.scene import View
from game.render import RenderSettings
from game.render.hud.versus_layout import BOTTOM_BAR, TOP_BAR, between_bars, versus_scale
from tests.render.staging import DART, knight, scene, seat, shots

FEED = tuple(KillView(killer, 5 - killer, "shot", 90) for killer in range(6))
SEATS = tuple(seat(index, team=index % 2, health=8.0, full_health=8.0) for index in range(6))


def match(seats=SEATS, **fields):
    return scene(
        hud=Hud(0, 0, versus=VersusView((3, 3), 30, 6000, 0, False, None, FEED)), seats=seats, **fields
    )


def around(picture, renderer, x, y, reach):
    """The pixels within so many tiles of a place."""
    (left, top), (right, bottom) = (renderer.to_window(x + way * reach, y + way * reach) for way in (-1, 1))
    return picture[len(picture) - round(top) : len(picture) - round(bottom), round(left) : round(right)]


@pytest.mark.parametrize(
    ("pixels", "size"), list(product([(1280, 720), (3440, 1440), (1024, 768), (600, 900)], [0.7, 1, 1.3]))
)
def test_the_arena_fits_between_the_bars_in_any_window(pixels, size):
    view = between_bars(View(19, 9.5, 38, 19), pixels, size)
    per_tile = pixels[0] / view.width
    unit = min(pixels[0] / 1280, pixels[1] / 720) * versus_scale(size)
    above = (view.height / 2 - view.y) * per_tile - TOP_BAR * unit
    below = (view.y + view.height / 2 - 19) * per_tile - BOTTOM_BAR * unit
    beside = view.width - 38

    assert above == pytest.approx(below)
    assert min(above, beside) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("size", [0.7, 1.3])
def test_the_hud_changes_no_pixel_of_the_arena(renderer, photograph, size):
    renderer.settings = RenderSettings(quality="low", hud_size=size)
    bare, shown = photograph(match()), photograph(hud=True)
    rows = np.flatnonzero((bare != shown).any(axis=(1, 2)))
    top, bottom = (len(bare) - renderer.to_window(0, y)[1] for y in (0, 18))

    assert rows.min() < top < bottom < rows.max()
    assert not [row for row in rows if top + 1 < row < bottom - 1]


def test_the_ground_under_every_sun_knight_is_brighter_than_under_any_moon_knight(renderer, photograph):
    picture = photograph(match(actors=tuple(knight(4 + 4 * it, 9, it, team=it % 2) for it in range(6))))
    greys = [around(picture, renderer, 4 + 4 * it - 0.55, 9.25, 0.1).mean() for it in range(6)]
    assert min(greys[0::2]) > max(greys[1::2]) + 40


def test_a_knight_shows_the_health_that_it_has_left(photograph):
    def with_health(points):
        return photograph(match((SEATS[0]._replace(health=points),), actors=(knight(16, 9, team=0),))).sum()

    assert with_health(8.0) > with_health(5.0) > with_health(1.0)


@pytest.mark.parametrize(("local_seats", "pink"), [((0, 2), [False, True]), ((0, 1), [False, False])])
def test_a_shot_is_pink_only_if_it_can_hurt_everyone_here(
    renderer, photograph, monkeypatch, local_seats, pink
):
    monkeypatch.setattr(renderer, "buttons", {each: {} for each in local_seats})
    picture = photograph(
        match(shots=shots(*((8 + 8 * it, 9, 0.2, 0, 0.15, DART, 4 + it, 0) for it in (0, 1))))
    )
    patches = [around(picture, renderer, 8 + 8 * it, 9, 0.6) for it in (0, 1)]
    assert [bool((np.abs(patch - (255, 46, 136)).sum(axis=-1) < 60).any()) for patch in patches] == pink
