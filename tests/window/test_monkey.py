from itertools import product

import pytest

from tests.window.monkey import JUMPS, PLACES, Monkey

PARTS = 4
"""One monkey for all the places would leave the other cores idle at the end of the suite."""


def test_the_monkey_knows_the_way_to_every_screen(launch):
    assert launch()("every_screen()") == sorted(JUMPS)


@pytest.mark.parametrize("part", range(PARTS))
def test_a_monkey_with_keys_a_mouse_and_pads_that_come_and_go_breaks_nothing_on_any_screen(launch, part):
    game, places = launch(), list(PLACES)[part::PARTS]
    monkey = Monkey(game, seed=part)

    monkey.visit(places)

    due = product(places, ["plug", "unplug", "tap_key", "click", "tap_button"])
    assert [each for each in due if not monkey.done[each]] == []
    assert game.close() == 0
    assert monkey.unverified_replays() == {}
