from itertools import product

from tests.window.monkey import JUMPS, PLACES, Monkey


def test_a_monkey_with_keys_a_mouse_and_pads_that_come_and_go_breaks_nothing_on_any_screen(launch):
    game = launch()
    assert game("every_screen()") == sorted(JUMPS)
    monkey = Monkey(game, seed=1)

    monkey.visit_every_screen()

    due = product(PLACES, ["plug", "unplug", "tap_key", "click", "tap_button"])
    assert [each for each in due if not monkey.done[each]] == []
    assert game.close() == 0
    assert monkey.unverified_replays() == {}
