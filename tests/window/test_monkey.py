from tests.window.monkey import JUMPS, STEPS_BETWEEN_JUMPS, monkey


def test_a_monkey_breaks_nothing_on_any_screen(launch):
    seen = monkey(launch(), seed=1, steps=len(JUMPS) * STEPS_BETWEEN_JUMPS)

    assert set(seen) >= set(JUMPS)
