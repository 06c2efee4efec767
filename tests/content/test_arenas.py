"""A mod's arenas are offered in versus, and refused unless they can be played."""

import pytest

from game.content import load
from game.play.session import Session
from tests.content.sketch import HALL, hall_things, sketch, thing
from tests.systems.staging import floor

SUN, MOON = thing("team_spawn", 1.5, 1.5, team="sun"), thing("team_spawn", 12.5, 5.5, team="moon")


def arena_map(*things, rows=HALL, **properties):
    return {"levels/pit.tmx": sketch(rows, list(things), **{"mode": "versus"} | properties)}


def test_a_mods_arena_has_cards_and_melee_and_is_listed_only_for_versus(make_mod):
    session = Session([make_mod(arena_map(SUN, MOON))])

    content = session.library.content
    assert (content.levels["pit"].cards, content.levels["pit"].melee) == (True, True)
    assert session.levels("versus") == ["colonnade", "floodgates", "moon_garden", "organ_pipes", "pit"]
    assert session.levels("coop") == ["temple", "sanctum", "causeway", "descent"]
    assert content.seats_for("versus", "pit") == 2


def test_the_largest_arena_that_fits_is_accepted(make_mod):
    assert "pit" in load([make_mod(arena_map(SUN, MOON, rows=floor(width=45, height=24)))]).content.levels


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (arena_map(SUN), "has no spawn for team moon"),
        (arena_map(MOON), "has no spawn for team sun"),
        (
            arena_map(SUN, MOON, rows=floor(width=46, height=24)),
            "does not fit the shared view: it is 46 by 24",
        ),
        (arena_map(SUN, MOON, rows=floor(width=45, height=25)), "an arena is at most 45 by 24"),
        (arena_map(SUN, thing("team_spawn", 4.5, 2.5, team="moon")), "is in water"),
        (arena_map(SUN, MOON, thing("tide", 11, 4, 2, 2)), "is under a tide"),
        (arena_map(SUN, MOON, rows=floor(("#", 7, 1, 1, 15))), "cannot be reached"),
        (arena_map(SUN, MOON, *hall_things()), "has waves"),
        (arena_map(SUN, MOON, thing("prop", 7.5, 4.5, archetype="stairs_down")), "lead nowhere in versus"),
        (arena_map(SUN, *hall_things(), mode="coop"), "set the map's mode property to versus"),
        (arena_map(*hall_things(), mode="versos"), 'no mode is named "versos"'),
        (
            {
                "levels/way.tmx": sketch(
                    HALL,
                    [*hall_things(), thing("prop", 8.5, 4.5, archetype="stairs_down", board="colonnade")],
                )
            },
            "lead to colonnade, which is an arena",
        ),
        ({"cards/odd.toml": 'extends = "heavy"\nmodes = ["versos"]'}, "versos"),
    ],
)
def test_what_cannot_be_played_is_reported(problems_of, files, message):
    (problem,) = problems_of(files)

    assert message in problem


def test_a_map_with_no_spawns_is_told_about_both_teams(problems_of):
    assert [problem.count("has no spawn for team") for problem in problems_of(arena_map())] == [1, 1]


def test_the_mode_property_may_be_typed_in_any_case(make_mod):
    assert load([make_mod(arena_map(SUN, MOON, mode="Versus"))]).content.levels["pit"].mode == "versus"
