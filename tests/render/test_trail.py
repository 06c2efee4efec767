"""The arrows on the floor show the way on, or nothing."""

from dataclasses import replace

import pytest

from components.command import Occupant
from components.level import Rect
from components.run import RunSettings
from components.scene import Fixture, Room
from game.match import Match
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
def ford(content):
    """The Descent's first floor for seed 5. The stairs are west of the ford, and a dead end is east."""
    settings = RunSettings(level="descent", party=(Occupant(colour=0),), difficulty="medium", seed=5)
    with Match(settings, content) as match:
        now = match.scene
    passed = ("Landing", "Dogleg", "Drowned Ford")
    rooms = [each._replace(cleared=True, open=False) if each.name in passed else each for each in now.rooms]
    assert "Drowned Ford" in [each.name for each in rooms]
    return replace(now, rooms=tuple(rooms))


@pytest.mark.parametrize("at", [(93.5, 28.5), (90.5, 24.5), (87.5, 28.5)])
def test_an_unsolved_ford_shows_no_arrows(ford, at):
    assert route(ford, at) == []


def test_the_arrows_pass_a_nearer_dead_end(ford):
    assert route(ford, (110.5, 28.5))[-1] == (100.5, 28.5)


def test_the_arrows_cross_a_solved_ford(ford):
    drained = tuple(each._replace(active=False) if each.wires else each for each in ford.fixtures)

    assert route(replace(ford, fixtures=drained), (90.5, 28.5))[-1][0] == 80.5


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
