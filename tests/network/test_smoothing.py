"""Bullets that a rollback moves."""

import numpy as np
import pytest

from components.scene import ShotRow, Shots
from game.network.rollback.shot_smoothing import ShotSmoothing


def shots(*places, first_id=1, style=0):
    table = np.zeros((len(ShotRow), len(places)), np.float32)
    table[: ShotRow.Y + 1], table[ShotRow.STYLE] = np.reshape(places, (-1, 2)).T, style
    return Shots(np.arange(first_id, first_id + len(places)), table, ())


def shown(smoothing, bullets, knights=()):
    return smoothing.apply(bullets, knights).table[ShotRow.X].tolist()


def test_a_moved_bullet_glides_to_its_place_and_the_scene_is_left_alone():
    smoothing, after = ShotSmoothing(0.5), shots((11, 5))
    smoothing.correct(shots((10, 5)), after)
    assert [shown(smoothing, after) for _ in range(3)] == [[10.5], [10.75], [10.875]]
    assert [shown(smoothing, after) for _ in range(10)][-1] == [11]


def test_bullets_that_only_change_their_ids_stay_still():
    smoothing, after = ShotSmoothing(0.5), shots((9.5, 5), (10, 5), (10.5, 5))
    smoothing.correct(shots((10, 5), (10.5, 5)), after)
    assert shown(smoothing, after) == [9.5, 10, 10.5]


def test_a_glide_goes_on_through_a_change_of_id():
    smoothing, first, second = ShotSmoothing(0.5), shots((11, 5)), shots((11, 5), first_id=7)
    smoothing.correct(shots((10, 5)), first)
    smoothing.apply(first, ())
    smoothing.correct(first, second)
    assert shown(smoothing, second) == [10.75]


def test_a_bullet_near_your_own_knight_is_drawn_where_it_is():
    smoothing, after = ShotSmoothing(0.5), shots((11, 5), (21, 5))
    smoothing.correct(shots((10, 5), (20, 5)), after)
    assert shown(smoothing, after, [(12, 5)]) == [11, 20.5]


@pytest.mark.parametrize("after", [shots((11, 5), style=1), shots((15, 5)), shots()])
def test_another_bullet_does_not_glide_from_one_that_has_gone(after):
    smoothing = ShotSmoothing(0.5)
    smoothing.correct(shots((10, 5)), after)
    assert smoothing.apply(after, ()) is after
