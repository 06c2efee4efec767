"""The arrows on the floor show the way on, or nothing."""

from dataclasses import replace

import pytest

from components.level import Rect
from components.scene import Fixture, Room
from game.render.world.trail import ARROWS, Trail
from tests.render.staging import knight, scene, terrain

SHOWN = 2 * ARROWS + 2
CORRIDOR = ["#" * 30, "#" + "." * 28 + "#", "#" * 30]
SIDE = Room("side", Rect(1, 1, 3, 1), "fight", False, False, True, False, False)
GOAL = Room("goal", Rect(26, 1, 3, 1), "fight", False, False, True, True, False)


def route(now, at):
    trail, now = Trail(), replace(now, actors=(knight(*at),))
    for _ in range(100):
        trail.observe(now)
    return trail.route(at, SHOWN)


@pytest.fixture
def ford():
    """A tide covers the one way over the water. The goal is west of it, and a dead end is east."""
    wall, bank, crossing = "#" * 60, "#" + "." * 19 + "~" * 11 + "." * 28 + "#", "#" + "." * 58 + "#"
    return scene(
        terrain([wall, bank, bank, crossing, crossing, crossing, bank, bank, wall]),
        rooms=(GOAL._replace(area=Rect(1, 1, 4, 7)), SIDE._replace(area=Rect(54, 1, 5, 7))),
        fixtures=(Fixture("tide", Rect(20, 3, 11, 3), True, wires=((35.5, 7.5, False),)),),
    )


@pytest.mark.parametrize("at", [(37.5, 4.5), (34.5, 1.5), (31.5, 4.5)])
def test_an_unsolved_ford_shows_no_arrows(ford, at):
    assert route(ford, at) == []


def test_the_arrows_pass_a_nearer_dead_end(ford):
    assert route(ford, (50.5, 4.5))[-1] == (40.5, 4.5)


def test_the_arrows_cross_a_solved_ford(ford):
    drained = tuple(each._replace(active=False) if each.wires else each for each in ford.fixtures)

    assert route(replace(ford, fixtures=drained), (34.5, 4.5))[-1][0] == 24.5


@pytest.mark.parametrize(
    ("goal", "fixtures", "ends_at"),
    [
        (GOAL, (), 18.5),
        (GOAL._replace(open=False), (), 3.5),
        (GOAL, (Fixture("barrier", Rect(24, 1, 1, 1), True),), 3.5),
    ],
)
def test_the_arrows_lead_to_a_side_room_only_if_it_must_be_cleared_first(goal, fixtures, ends_at):
    now = scene(terrain(CORRIDOR), rooms=(SIDE, goal), fixtures=fixtures)

    assert route(now, (8.5, 1.5))[-1] == (ends_at, 1.5)


@pytest.mark.parametrize(("width", "arrows"), [(3, 3), (7, 0)])
def test_the_arrows_lead_only_to_water_that_can_be_dashed_over(width, arrows):
    rows = [CORRIDOR[0], ("#" + "." * 11 + "~" * width).ljust(29, ".") + "#", CORRIDOR[0]]

    assert len(route(scene(terrain(rows), rooms=(GOAL,)), (8.5, 1.5))) == arrows
