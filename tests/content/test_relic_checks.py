"""A mod's relics, guns and pairs."""

import re

import pytest

from game.content import ContentError, load
from game.testing.arena import Arena
from tests.systems.triggers.test_builds import PAGE, give, held


def test_the_manuals_examples_make_a_pair_that_ends_when_its_gun_is_replaced(make_mod):
    files = dict(re.findall(r"```toml\n# (relics/\S+)\n(.*?)```", PAGE, re.DOTALL))
    with Arena(load([make_mod(files)])) as arena:
        give(arena, "flint", "found_scattergun")
        assert held(arena.scene) == [["flint", "found_scattergun", "firelock"]]

        give(arena, "harpoon")
        assert held(arena.scene) == [["flint", "harpoon"]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('pair_of = ["prism"]', "two different relics"),
        ('pair_of = ["prism", "prism"]', "two different relics"),
        ('pair_of = ["prism", "wildfire"]', "is itself a pair"),
        ('pair_of = ["harpoon", "repeater"]', "two guns"),
        ('pair_of = ["prism", "prisn"]', "prisn"),
        ('pair_of = ["prism", "conch"]\ngun = "lance"', "cannot be a gun"),
        ('companions = ["ember"]', r"needs \[Follows\]"),
    ],
)
def test_a_relic_that_could_not_work_is_refused(make_mod, line, cause):
    with pytest.raises(ContentError, match=cause):
        load([make_mod({"relics/odd.toml": f'title = "Odd"\nicon = "ember"\n{line}'})])
