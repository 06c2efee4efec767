"""A mod's endless arenas and waves are offered, and refused unless they can be played."""

import pytest

from game.play.session import Session
from tests.content.sketch import HALL, hall_things, sketch, thing

BASICS = hall_things(waves="")


def arena_map(*things, mode="endless"):
    return {"levels/pit.tmx": sketch(HALL, list(things), mode=mode)}


def mode_file(table):
    return {"modes/deep.toml": f'extends = "endless"\n[endless]\n{table}'}


def test_a_mods_arena_is_listed_for_endless_and_its_layouts_may_be_typed_in_any_case(make_mod):
    session = Session([make_mod(arena_map(*BASICS, thing("cover", 7, 1, 1, 1, layouts="Pillars, locks")))])

    assert "pit" in session.levels("endless")
    assert "pit" not in session.levels("coop")
    assert session.library.content.levels["pit"].pieces[0].layouts == ("pillars", "locks")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (arena_map(thing("player_start", 2.5, 4.5)), "needs exactly one zone"),
        (arena_map(*hall_things()), "gets its waves from the mode"),
        (
            arena_map(*BASICS, thing("cover", 7, 1, 1, 1, layouts="pilars")),
            'no round has the layout "pilars"',
        ),
        (arena_map(*BASICS, thing("flood", 2, 4, 1, 1, layouts="island")), "lies over the player_start"),
        (arena_map(*BASICS, thing("cover", 8, 1, 1, 5, layouts="locks")), 'in the layout "locks"'),
        (
            arena_map(*hall_things(), thing("cover", 7, 1, 1, 1, layouts="locks"), mode="coop"),
            "only for an endless",
        ),
        (mode_file("bosses = []"), "no bosses are listed"),
        (mode_file('enemies = [{ archetype = "crawler", cost = 99 }]'), "the budget must always pay"),
        (mode_file('enemies = [{ archetype = "shield", cost = 1 }]'), "shield"),
        (mode_file("rest = 1.0"), "rest must be at least as long as warning"),
    ],
)
def test_what_cannot_be_played_is_reported(problems_of, files, message):
    (problem,) = problems_of(files)

    assert message in problem
