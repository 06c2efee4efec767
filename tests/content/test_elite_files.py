"""A mod's elites, and how maps and boards name them."""

import pytest

from components import Elite, Shield
from game.content import load
from game.content.archetype_queries import find_component
from game.errors import BadInputError
from game.screens.sandbox.playground import Playground
from tests.content.sketch import HALL, hall_things, sketch

GLASS = {"elites/Glass.toml": "[Shield]\ncharges = 2"}


def level(waves):
    return {"levels/hall.tmj": sketch(HALL, hall_things(waves))}


def board(enemy):
    return {"boards/pit.toml": f'extends = "forge_vault"\nenemies = [{{ archetype = "{enemy}", cost = 9 }}]'}


@pytest.mark.parametrize("typed", ["crawler+Glass", "Crawler + GLASS"])
def test_a_wave_names_a_mods_elite_which_is_marked_even_if_its_file_does_not_say_so(make_mod, typed):
    content = load([make_mod(GLASS | level(f"{typed}*2"))]).content

    assert content.levels["hall"].zones[0].waves == ((("crawler+Glass", 2),),)
    assert find_component(content.enemies, "crawler+Glass", Shield).charges == 2
    assert find_component(content.enemies, "crawler+Glass", Elite) == Elite()


def test_a_board_names_an_elite(make_mod):
    content = load([make_mod(board("Scorpion+Swift"))]).content

    assert content.boards["pit"].enemies[0].archetype == "scorpion+swift"


def test_an_archetype_with_a_plus_in_its_own_name_is_not_taken_for_an_elite(make_mod):
    files = {"archetypes/crawler+swift.toml": 'extends = "scorpion"'} | level("crawler+swift")

    assert find_component(load([make_mod(files)]).content.enemies, "crawler+swift", Elite) is None


def test_changing_an_elite_counts_as_a_mod_only_where_it_is_used(make_mod):
    maps = make_mod(level("crawler+Glass") | GLASS, "maps")
    change = make_mod({"elites/glass.toml": "[Shield]\ncharges = 9"}, "change")
    library = load([maps, change])

    assert change in library.mods_used("hall", "medium")
    assert change not in library.mods_used("temple", "medium")


@pytest.mark.parametrize("place", [level, board])
@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("crawler+swfit", 'no elite is named "swfit"; did you mean "swift"?'),
        ("crawlr+swift", 'no archetype is named "crawlr"; did you mean "crawler"?'),
        ("swift+crawler", "must have the archetype first, as in crawler+swift"),
        ("crawler+swift+giant", "names two elites"),
        ("idol+swift", "has no Health, so it could never be beaten"),
        ("effigy+dashing", "has no Motion, which its elite's Dash needs"),
    ],
)
def test_a_wrong_elite_is_refused_with_its_cause(problems_of, place, name, message):
    (problem,) = problems_of({"elites/dashing.toml": "[Dash]"} | place(name))

    assert message in problem


def test_what_an_elite_leaves_behind_is_checked(problems_of):
    (problem,) = problems_of({"elites/rich.toml": '[Drops]\narchetype = "crawler"'})

    assert problem == 'elites/rich.toml: Drops.archetype: "crawler" has no Pickup'


def test_the_sandbox_takes_an_elite_and_refuses_an_unknown_one():
    playground = Playground([], ["Crawler+Giant"])
    shown = [actor.badge.sprite for actor in playground.match.step({}).actors if actor.badge]
    playground.close()

    assert shown == ["elite_giant"]
    with pytest.raises(BadInputError, match='unknown elite "gaint"; did you mean "giant"'):
        Playground([], ["crawler+gaint"])
