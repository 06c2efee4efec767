"""A dash out of a fast slide carries further, and the level checks agree about how far."""

import pytest

from components import Dash
from components.events import Dashed, Died
from components.units import ticks
from game.content import load
from game.content.map_checks.reach import Reach
from game.testing import Arena
from game.testing.arena import level_from, move


def lane(ground):
    row = f"#....{ground}..............#"
    return "\n".join(["#" * len(row), row, row, row, "#" * len(row)])


def crosses(ground, second_dash_at):
    """Whether a knight gets across, who dashes at once and again so many ticks later."""
    with Arena() as arena:
        arena.open(lane(ground), start=(4, 2.5))
        arena.step(ticks=2)
        for tick in range(80):
            stick = tick in (0, second_dash_at)
            arena.step(move(1, 0, dash=True) if stick else move(0, 0))
        return not arena.seen(Died) and arena.position(arena.knight())[0] > 5 + len(ground)


@pytest.mark.parametrize("second_dash_at", [16, 22, 30, 36])
def test_a_leap_has_a_third_of_a_second_of_slack(second_dash_at):
    assert crosses(">>>>>>.~~~~~~", second_dash_at)


def test_a_late_dash_is_an_ordinary_one():
    assert not crosses(">>>>>>.~~~~~~", 50)


def test_a_slide_under_an_arch_is_too_slow_to_leap():
    with Arena() as arena:
        arena.open(lane("n"), start=(4, 2.5))
        arena.step(ticks=2)
        for _ in range(30):
            arena.step(move(1, 0, dash=True))

        assert len(arena.seen(Dashed)) == 1


@pytest.mark.parametrize(
    ("ground", "reached"),
    [
        (">>>>>>.~~~~~~", True),
        (">>>>>>~~~~~~~~~", True),
        (".......~~~~~~", False),
        ("<<<<<<.~~~~~~", False),
        (">.~~~~~~", False),
        (">>>>>>r~~~~~~", False),
        (">>>>>>.~~~~~~~~~~~~~", False),
    ],
)
def test_the_reach_check_knows_the_leap(ground, reached):
    reach = Reach(level_from(lane(ground)), load().content, orb=False)

    assert reach.near((len(ground) + 8, 2.5), 0) == reached
    assert not reached or any(crosses(ground, tick) for tick in (22, 28))


@pytest.mark.parametrize(("way", "leaps"), [((1, 0), True), ((1, 0.9), True), ((0, 1), False)])
def test_only_a_dash_along_the_slide_leaps(arena, way, leaps):
    knight = arena.open(lane(">>>>>>."), start=(4, 2.5)).knight()
    arena.step(move(1, 0, dash=True))
    arena.step(ticks=21)

    arena.step(move(*way, dash=True))

    dash = arena.get(knight, Dash)
    assert len(arena.seen(Dashed)) == 2
    assert (dash.ends_at - dash.starts_at > ticks(dash.duration)) == leaps
