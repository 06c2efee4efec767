"""What the picks and shops of a whole Descent add up to."""

from statistics import mean

from scripts.compare_builds import build_of, overlaps


def test_a_descent_gives_ten_to_thirteen_relics_and_two_builds_share_under_a_quarter_on_average(arena):
    builds = [build_of(arena.content, seed) for seed in range(1, 7)]

    assert 10 <= mean(map(len, builds)) <= 13
    assert mean(overlaps(builds)) < 0.25
