"""A level is refused unless it can be played to its end."""

from dataclasses import replace

import pytest

from components.level import Prop
from game.content import ContentError
from game.content.map_checks.levels import check_level
from game.testing.arena import move
from tests.content.reading import read
from tests.content.sketch import HALL, hall_things, save, sketch, thing

ROOM = """
    ########
    #......#
    #......#
    #.....~#
    ########
"""


@pytest.fixture
def problems(tmp_path):
    def found(rows, things, room=False, **properties):
        try:
            read(save(sketch(rows, things, **properties), tmp_path / "map.tmx"), room=room)
        except ContentError as error:
            return [f"{each.where}: {each.cause}" for each in error.problems]
        return []

    return found


def corridor(middle, *things):
    """The start and a zone, then `middle` from column 4, then a second zone."""
    row, far = f"#...{middle}...#", 4 + len(middle)
    fixed = [
        thing("player_start", 1.5, 1.5),
        thing("zone", 1, 1, 3, 1, name="near"),
        thing("zone", far, 1, 3, 1, name="far"),
    ]
    return "\n".join(["#" * len(row), row, "#" * len(row)]), [*fixed, *things]


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (thing("spawn", 9.5, 3.5), "spawn (id 5, at tile 9, 3): is in a wall; move it onto floor"),
        (thing("spawn", 4.5, 2.5), "spawn (id 5, at tile 4, 2): is in water; move it onto floor"),
        (thing("spawn", 40, 2), "lies in no zone, and must lie in one"),
        (thing("pickup", 4.5, 2.5, archetype="shield"), "is in water; move it onto floor"),
        (thing("pickup", -9, 2.5, archetype="shield"), "is in a wall; move it onto floor"),
        (thing("pickup", 2, 2), "archetype: is missing; give a name from archetypes/"),
        (thing("pickup", 2, 2, archetype="sheild"), 'no archetype is named "sheild"; did you mean "shield"?'),
        (thing("pickup", 2, 2, archetype="lever"), '"lever" has no Pickup; make the object a prop'),
        (thing("player_start", 3, 3), "is one too many; a level has one player_start"),
        (thing("spwan", 3, 3), 'has the unknown class "spwan"; did you mean "spawn"?'),
        (thing("barrier", 1, 1, 1, 1), "zone: is missing; give text"),
        (thing("barrier", 1, 1, 1, 1, zone="frist"), 'no zone is named "frist"; did you mean "first"?'),
        (
            thing("barrier", 2, 4, 1, 1, zone="first"),
            "player_start (id 2, at tile 2, 4): is inside a barrier",
        ),
        (thing("zone", 1, 1, 2, 2, name="first"), "shares its name with another zone"),
        (
            thing("zone", 1, 1, 2, 2, waves="crawler"),
            "has waves and no spawn; add a point of class spawn inside it",
        ),
        (thing("zone", 1, 1, 2, 2, wave="crawler"), 'wave: is not a property here; did you mean "waves"?'),
        (thing("tide", 2, 2), "must be a rectangle or a polygon, with a width and a height"),
        (thing("tide", 2, 2, 1, 1, period="nan"), "period: must be a number from 0 to 3600, not nan"),
        (thing("door", 1, 1, 1, 1), "links to nothing; give it a links property that names a switch"),
        (thing("door", 1, 1, 1, 1, links="winch"), 'links to nothing: no prop is named "winch"'),
        (thing("prop", 2, 2, archetype="stairs_vault"), "leads nowhere; give it a board property"),
        (thing("prop", 2, 2, archetype="stairs_vault", board="decent"), 'did you mean "descent"?'),
    ],
)
def test_a_misplaced_object_is_named_with_its_cause(problems, extra, message):
    found = problems(HALL, [*hall_things(), extra])

    assert found
    assert all(problem.endswith(message) for problem in found)


@pytest.mark.parametrize(
    ("waves", "message"),
    [
        ("crawlr*2", 'no archetype is named "crawlr"; did you mean "crawler"?'),
        ("crawler\ncrawler*-1", 'wave 2: "crawler*-1" must be NAME or NAME*COUNT, as in crawler*4'),
        ("crawler*600, scorpion*600", "wave 1 has 1200 enemies, over the limit of 1000"),
        ("idol", '"idol" has no Health, so it could never be beaten'),
        ("knight", '"knight" is not hostile, so it could never be beaten'),
    ],
)
def test_a_bad_wave_is_named(problems, waves, message):
    assert problems(HALL, hall_things(waves)) == [f'zone "first" (id 1, at tile 7, 3): waves: {message}']


def test_a_map_reports_all_of_its_problems_at_once(problems):
    things = [thing("zone", 1, 1, 12, 5, waves="crawlr"), thing("pickup", 0.5, 0.5, archetype="shield")]

    assert len(problems(HALL, things, biome="tempel")) == 5


@pytest.mark.parametrize("middle", [".", "~~~", "~~~.~~~", "r", "R", "AAA", "><"])
def test_a_knight_walks_dashes_vaults_and_slides(problems, middle):
    assert problems(*corridor(middle)) == []


@pytest.mark.parametrize("middle", ["~~~~~", "~~~~~~", "rr", "rrr"])
def test_the_check_agrees_with_the_rules_on_the_widest_crossing(problems, arena, middle):
    rows, things = corridor(middle)

    def crosses(dash_at):
        knight = arena.open(rows, start=(1.5, 1.5)).knight()
        for tick in range(70):
            arena.step(move(1, 0, dash=tick == dash_at))
        return arena.is_alive(knight) and arena.position(knight)[0] > 4 + len(middle)

    assert any(map(crosses, range(18, 31))) == (problems(rows, things) == [])


@pytest.mark.parametrize("middle", ["#", "~~~~~~", "~#~", "r#", "rrrr"])
def test_a_zone_beyond_what_a_knight_can_cross_is_refused(problems, middle):
    (problem,) = problems(*corridor(middle))

    assert problem.startswith('zone "far"')
    assert problem.endswith("cannot be reached from the start")


def test_a_walled_in_spawn_is_refused(problems):
    rows = "#######\n#...#.#\n#######"
    things = [
        thing("player_start", 1.5, 1.5),
        thing("zone", 1, 1, 5, 1, waves="crawler"),
        thing("spawn", 5.5, 1.5),
    ]

    assert problems(rows, things) == [
        "spawn (id 3, at tile 5, 1): cannot be reached from the rest of its zone"
    ]


def test_a_barrier_must_open_before_the_zone_behind_it_is_due(problems):
    assert problems(*corridor(".", thing("barrier", 4, 1, 1, 1, zone="Near"))) == []

    (problem,) = problems(*corridor(".", thing("barrier", 4, 1, 1, 1, zone="far")))
    assert problem.endswith('a barrier waits on zone "far", which cannot be cleared before it')


def test_zones_are_taken_in_their_order(problems):
    rows, things = corridor(".", thing("barrier", 4, 1, 1, 1, zone="near"))
    things[1].properties["order"], things[2].properties["order"] = 2, 1

    (problem,) = problems(rows, things)

    assert 'a barrier waits on zone "near"' in problem


@pytest.mark.parametrize(
    ("middle", "kind", "extra"),
    [("......", "door", {}), ("~~~~~~", "bridge", {}), ("......", "tide", {"period": 0})],
)
@pytest.mark.parametrize(("needs", "passable"), [("any", True), ("all", False)])
def test_a_way_opens_only_if_its_switches_can_be_reached(problems, middle, kind, extra, needs, passable):
    switches = [thing("prop", x, 1.5, name=name, archetype="plate") for name, x in (("a", 2.5), ("b", 11.5))]
    gate = thing(kind, 4, 1, 6, 1, links="a, b", needs=needs, **extra)

    assert (problems(*corridor(middle, gate, *switches)) == []) == passable


def test_a_receptacle_across_water_needs_the_orb(problems):
    level = corridor(
        "~~~~~~",
        thing("bridge", 4, 1, 6, 1, links="a"),
        thing("prop", 10.5, 1.5, name="a", archetype="receptacle"),
    )

    assert problems(*level, orb=True) == []
    assert "needs the orb; set the map's orb property" in problems(*level)[0]


def test_the_last_zone_is_the_goal_unless_stairs_lead_on(tmp_path):
    def goals(*things):
        return [zone.goal for zone in read(save(sketch(*corridor(".", *things)), tmp_path / "map.tmx")).zones]

    assert goals() == [False, True]
    assert goals(thing("prop", 6.5, 1.5, archetype="stairs_down", board="descent")) == [False, False]


def test_a_level_needs_a_way_to_end(problems):
    (problem,) = problems(HALL, [thing("player_start", 2, 2)])

    assert "cannot be finished" in problem


@pytest.mark.parametrize(
    ("box", "cause"),
    [
        ((0, 1, 1, 3), None),
        ((0, 1, 1, 1), "at least 2 tiles wide"),
        ((7, 1, 1, 3), "plain floor all along its inner side"),
        ((3, 1, 1, 2), "wholly in the wall"),
    ],
)
def test_the_doors_of_a_room_must_fit(problems, box, cause):
    found = problems(ROOM, [thing("zone", 1, 1, 6, 3), thing("doorway", *box)], room=True)

    assert [cause in problem for problem in found] == ([True] if cause else [])


def test_a_level_built_in_code_passes_the_same_checks(built_in):
    temple = built_in.content.levels["temple"]
    stairs = Prop(archetype="stairs_vault", at=(0.5, 0.5), board="nowhere")

    causes = [each.cause for each in check_level(replace(temple, props=(stairs,)), built_in.content)]

    assert check_level(temple, built_in.content) == []
    assert [cause.split(";")[0] for cause in causes] == [
        'no board or level is named "nowhere"',
        "is in a wall",
    ]
