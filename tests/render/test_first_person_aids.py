"""The crosshair, the threat arrows, the leash and the head, which need no window."""

import math
from dataclasses import replace

import pytest

from components.events import Vaulted
from game.render.first_person.eye import EYE_HEIGHT, SHOT_HEIGHT, Eye, Projection, knight_of
from game.render.hud.sights import line_of_fire
from game.render.hud.threats import unseen_threats
from game.screens.first_person.head import Head
from game.screens.first_person.leash import nearest_limit
from game.testing import Arena
from game.testing.arena import aim, move


@pytest.mark.parametrize("offset", [0, 0.3, 1.5])
def test_the_crosshair_marks_a_foe_only_if_a_shot_would_hit_it(offset):
    with Arena() as arena:
        arena.knight((5, 8))
        foe = arena.spawn("effigy", (12, 8 + offset))
        arena.step(aim(1, 0))
        _, target = line_of_fire(arena.scene, knight_of(arena.scene, 0), (1, 0))
        arena.step(aim(1, 0, fire=True), ticks=60)
        is_hurt = not any(each.id == foe and each.health == 1 for each in arena.scene.actors)

    assert bool(target) == is_hurt == (offset < 1)


def test_the_crosshair_marks_a_weak_point_that_sticks_out():
    with Arena() as arena:
        arena.knight((5, 8))
        arena.spawn("effigy", (12, 9.5))
        arena.step()
        actors = tuple(replace(each, weak_points=((0, -1.5, 0.4),)) for each in arena.scene.actors)

        assert line_of_fire(replace(arena.scene, actors=actors), knight_of(arena.scene, 0), (1, 0))[1]


def looking_east(arena, **eye):
    knight = knight_of(arena.scene, 0)
    return Projection(Eye(**eye), (knight.x, knight.y), 0, arena.scene.view, 16 / 9)


def test_only_a_shot_that_is_unseen_and_coming_gets_an_arrow():
    with Arena() as arena:
        arena.knight((15, 8))
        for at, direction in ((15, 13), (0, -1)), ((20, 8), (-1, 0)), ((10, 8), (-1, 0)), ((10, 3), (1, 0)):
            arena.hostile_shot(at, direction, speed=8)
        arena.step()
        ((bearing, _),) = unseen_threats(arena.scene, knight_of(arena.scene, 0), looking_east(arena))

    assert bearing == pytest.approx(math.pi / 2)


@pytest.mark.parametrize(("tiles", "pitch", "arrows"), [(1.2, -9, 1), (3, -9, 0), (1.2, -40, 0), (6, 25, 1)])
def test_a_foe_that_is_ahead_but_below_the_picture_gets_an_arrow(tiles, pitch, arrows):
    with Arena() as arena:
        arena.knight((15, 8))
        arena.spawn("effigy", (15 + tiles, 8))
        arena.step()
        projection = looking_east(arena, pitch=math.radians(pitch))

        assert (projection.to_screen(15 + tiles, 8, SHOT_HEIGHT)[1] > 1) == arrows
        assert len(unseen_threats(arena.scene, knight_of(arena.scene, 0), projection)) == arrows


def test_the_leash_is_found_only_near_its_limit():
    with Arena() as arena:
        arena.open(players=2)
        arena.knight((20, 8)), arena.knight((3, 8), seat=1)
        arena.step()
        knight = knight_of(arena.scene, 0)

        assert nearest_limit(arena.scene, knight, (18, 18)) == (1, 0, 21)
        assert nearest_limit(arena.scene, knight, (30, 18)) is None


def eye_heights(tile, amount=1.0, dash=False):
    """The eye's height, the knight's x and its pose on each tick of a run across one column of a tile."""
    row = f"#...{tile}...........#"
    with Arena() as arena:
        arena.open("\n".join(["#" * len(row), row, row, row, "#" * len(row)]))
        head, seen = Head(), []
        for tick in range(90):
            arena.step(move(1, 0, dash=dash and tick == 2))
            head.update(arena.scene, knight := knight_of(arena.scene, 0), 1 / 60)
            seen.append((head.moved(Eye(), amount).height, knight.x, knight.pose))
        assert dash or arena.seen(Vaulted)
    return seen


def test_a_higher_vault_takes_longer_lifts_more_and_dips_more():
    runs = [eye_heights(tile) for tile in "rRT"]
    times = [sum(pose == "vault" for _, _, pose in run) for run in runs]
    tops, dips = [max(run)[0] for run in runs], [min(run)[0] for run in runs]

    assert times[0] < times[1] < times[2]
    assert EYE_HEIGHT + 0.2 < tops[0] < tops[1] < tops[2]
    assert EYE_HEIGHT - 0.05 > dips[0] > dips[1] > dips[2]


def test_a_leap_lifts_the_eye_and_its_landing_dips():
    row = "#..>>>>>>" + "." * 20 + "#"
    with Arena() as arena:
        arena.open("\n".join(["#" * len(row), row, row, row, "#" * len(row)]), start=(2, 2.5))
        head, heights = Head(), []
        for tick in range(80):
            x = arena.position(arena.knight())[0]
            arena.step(move(1, 0, dash=tick == 0 or 8 < x < 8.6))
            head.update(arena.scene, knight_of(arena.scene, 0), 1 / 60)
            heights.append(head.moved(Eye(), 1).height)

    top = heights.index(max(heights))
    assert min(heights[:top]) < 0.7
    assert heights[top] > EYE_HEIGHT + 0.2
    assert min(heights[top:]) < EYE_HEIGHT - 0.15


def test_with_no_head_motion_a_vault_is_level_but_an_arch_is_still_cleared():
    assert {height for height, _, _ in eye_heights("T", amount=0)} == {EYE_HEIGHT}
    assert max(height for height, x, _ in eye_heights("n", amount=0, dash=True) if 4 <= x < 5.2) < 0.9
