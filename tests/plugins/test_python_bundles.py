"""What is built in Python gets the checks that a file gets."""

import pytest

from components import Brain, Dash, Drops, Health, Hurtbox, Hurtboxes, Look, Splits, Team
from components.definitions import Status
from game.content import ContentError
from game.content.checks.python_values import check_definition
from game.content.definitions import folder_shapes

BAD_BUNDLES = {
    "Dash: needs the component Motion": [Dash()],
    "Health.points: must be a number": [Health(points=-1)],
    'Health.points: must be a number.*not "3"': [Health(points="3")],
    r"Hurtboxes.boxes\[0\].radius": [Team(), Health(), Hurtboxes(boxes=(Hurtbox(radius=99),))],
    'no sprite is named "crawlr"; did you mean "crawler"': [Look(sprite="crawlr")],
    'no brain is named "nothing"': [Brain(tree="nothing")],
    "is not a component": [Health],
}


@pytest.mark.parametrize("cause", BAD_BUNDLES)
def test_a_bad_bundle_is_refused(arena, cause):
    with pytest.raises(ContentError, match=cause):
        arena.bundle((9, 9), *BAD_BUNDLES[cause])


def test_a_changed_archetype_is_checked_against_what_it_names(arena):
    with pytest.raises(ContentError, match='"effigy" has no Pickup'):
        arena.spawn("crawler", (9, 9), Drops(archetype="effigy"))
    with pytest.raises(ContentError, match="needs the component Health"):
        arena.spawn("crawler", (9, 9), Splits(into="effigy"), without=[Health])
    with pytest.raises(ContentError, match='did you mean "crawler"'):
        arena.spawn("crawlr", (9, 9))


def test_a_definition_is_checked_as_the_arena_opens(arena):
    arena.define("statuses", odd=Status(duration=1, max_stacks=99))

    with pytest.raises(ContentError, match="odd: max_stacks: must be a whole number from 1 to 10"):
        arena.open()


def test_all_that_came_from_files_passes(content):
    problems = [
        problem
        for folder in ("archetypes", *folder_shapes())
        for name, definition in getattr(content, folder).items()
        for problem in check_definition(folder, name, definition, content)
    ]

    assert problems == []
