"""A scroll is one press for each notch, however finely it is reported."""

import pytest

from game.devices.wheel import Wheel


@pytest.mark.parametrize(
    ("amounts", "presses"),
    [
        ([0.025] * 40, 1),
        ([-0.025] * 40, 1),
        ([0.25] * 12, 3),
        ([1, 1, -1, 1], 4),
        ([0.02, -0.02] * 50, 0),
        ([0.05, 0, 0.05], 1),
    ],
)
def test_fractions_add_up_to_notches(amounts, presses):
    wheel = Wheel()
    assert sum(wheel.turn(amount) for amount in amounts) == presses


def test_each_slow_click_of_a_mac_wheel_is_a_press():
    wheel = Wheel()
    for _ in range(3):
        assert wheel.turn(0.1)
        wheel.update(0.3)
