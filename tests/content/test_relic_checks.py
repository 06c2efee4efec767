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


@pytest.mark.parametrize("folder", ["relics", "cards", "currencies", "rewards", "vows", "feats", "stories"])
@pytest.mark.parametrize("title", ["", "  "])
def test_a_blank_title_is_refused(problems_of, folder, title):
    problems = problems_of({f"{folder}/odd.toml": f'title = "{title}"'})

    assert any("title" in each and "must be text that is not blank" in each for each in problems)


def test_a_story_line_that_is_too_long_for_its_page_is_refused(problems_of):
    (problem,) = problems_of({"stories/temple.toml": f'title = "Odd"\n[[pages]]\ntext = "{"a" * 161}"'})

    assert "must be text of 1 to 160 characters" in problem
