"""TOML files: what they decode into, and what their mistakes are called."""

from dataclasses import dataclass

import pytest

from components import Bounty, Health, Melee, Motion, Weapon
from components.markers import Variant
from components.units import Seconds
from game.content import ContentError, check, load
from game.content.archetype_queries import find_component
from game.content.decoding import Decoder
from game.content.shapes import shape_of

CRAWLER = 'extends = "crawler"\n'


def test_a_child_is_merged_over_its_parent_field_by_field(make_mod, built_in):
    mod = make_mod({"archetypes/runt.toml": CRAWLER + 'without = ["Melee"]\n[Motion]\nspeed = 9'})

    archetypes = load([mod]).content.archetypes

    parent = find_component(built_in.content.archetypes, "crawler", Motion)
    assert find_component(archetypes, "runt", Motion) == Motion(speed=9.0, radius=parent.radius)
    assert find_component(archetypes, "runt", Melee) is None
    assert find_component(archetypes, "crawler", Motion) == parent


def test_a_table_of_slots_is_replaced_whole(make_mod):
    mod = make_mod({"archetypes/a.toml": 'extends = "scorpion"\nWeapon.slots = { other = "ring" }'})

    assert find_component(load([mod]).content.archetypes, "a", Weapon).slots == {"other": "ring"}


def test_a_spawner_merges_only_with_one_of_its_own_kind(make_mod, built_in):
    mod = make_mod(
        {
            "weapons/same.toml": 'extends = "lance"\nspawner.projectile.speed = 5',
            "weapons/other.toml": 'extends = "ring"\nspawner.kind = "single"',
        }
    )

    weapons = load([mod]).content.weapons

    assert (weapons["same"].spawner.projectile.speed, weapons["same"].spawner.projectile.sprite) == (
        5,
        "dart",
    )
    assert weapons["other"].spawner == type(built_in.content.weapons["lance"].spawner)()


def test_a_later_mod_wins_and_can_extend_the_file_that_it_replaces(make_mod):
    first = make_mod({"archetypes/crawler.toml": CRAWLER + "Health.points = 7\nBounty.score = 1"}, "first")
    second = make_mod({"archetypes/Crawler.toml": CRAWLER + "Bounty.score = 2"}, "second")

    archetypes = load([first, second]).content.archetypes

    assert (
        find_component(archetypes, "crawler", Health).points,
        find_component(archetypes, "crawler", Bounty).score,
    ) == (7, 2)
    assert find_component(load([second, first]).content.archetypes, "crawler", Bounty).score == 1


def test_rules_and_difficulty_rows_merge_by_name_in_any_letter_case(make_mod, built_in):
    mod = make_mod(
        {"rules.toml": "lives.shared = 2", "difficulties.toml": "Easy.enemy_speed = 0.3\n[brutal]"}
    )

    content, before = load([mod]).content, built_in.content

    assert (content.rules.lives.shared, content.rules.lives.respawn) == (2, before.rules.lives.respawn)
    assert list(content.difficulties) == [*before.difficulties, "brutal"]
    assert content.difficulties["easy"].enemy_speed == 0.3
    assert content.difficulties["easy"].enemy_count == before.difficulties["easy"].enemy_count


@pytest.mark.parametrize(
    "text",
    [
        '\ufeffextends = "crawler"\r\n[Health]\r\npoints = 3.0\r\n[Bounty]\r\nscore = 75\r\n',
        "extends = 'Crawler'\nHealth = { points = 3 }\nBounty.score = 75.0",
    ],
)
def test_a_file_means_the_same_however_it_was_typed(make_mod, text):
    clean = make_mod(
        {"archetypes/größe.toml": CRAWLER + "[Health]\npoints = 3.0\n[Bounty]\nscore = 75"}, "clean"
    )
    typed = make_mod({"Archetypes/gro\u0308ße.TOML": text, "Archetypes/._größe.toml": b"\0\5"}, "мод 1")

    found, expected = (load([mod]).content.archetypes["größe"] for mod in (typed, clean))

    assert repr(found) == repr(expected)


def test_a_new_family_decodes_with_no_change_to_the_loader():
    class Weather(Variant):
        pass

    @dataclass(frozen=True, slots=True)
    class HeavyRain(Weather):
        for_: Seconds

    assert Decoder(None).decode(shape_of(Weather), {"kind": "heavy_rain", "for": 2}) == HeavyRain(2.0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[Leech]", 'Leech: no component is named "Leech"; a plugin\'s is known only with --plugin'),
        ("[Helth]", 'Helth: no component is named "Helth"; did you mean "Health"?'),
        ("Health.pionts = 1", 'Health.pionts: Health has no such field; did you mean "points"?'),
        ("points = 1", "points: is a field, and belongs under [Health] or [Pickup]"),
        ('[Health]\nwithout = ["Melee"]', "Health.without: must stand above the file's first [table]"),
        ("Health.full = 1", "Health.full: is kept by the game as it runs, and cannot be set"),
        ("Health = 3", "Health: must be a table (Health), not 3"),
        ('Motion.speed = "3"', 'Motion.speed: must be a number from 0 to 600, not "3"'),
        ("Motion.speed = true", "Motion.speed: must be a number from 0 to 600, not true"),
        ("Motion.speed = nan", "Motion.speed: must be a number from 0 to 600, not nan"),
        ("Motion.speed = -1", "Motion.speed: must be a number from 0 to 600, not -1"),
        ("Transform.x = inf", "Transform.x: must be a number, not inf"),
        ("Bounty.score = 1.5", "Bounty.score: must be a whole number from 0 to 1000000, not 1.5"),
        ('Look.tint = "red"', 'Look.tint: must be a colour such as "#ffaa00", not "red"'),
        ('Look.sprite = "scorpian"', 'Look.sprite: no sprite is named "scorpian"; did you mean "scorpion"?'),
        ("Hurtboxes.boxes = []", "Hurtboxes.boxes: has 0 items and needs at least 1"),
        ("Hurtboxes.boxes = [{}, { radius = 0 }]", "Hurtboxes.boxes[1].radius: must be a number above 0"),
        ("[Splits]", "Splits.into: is missing; give a name from archetypes/"),
        ('Splits.into = "a"', "Splits.into: splits for ever: a > a"),
        ('Splits.into = "idol"', 'Splits.into: "idol" has no Health, so it could never be beaten'),
        ('Drops.archetype = "crawler"', 'Drops.archetype: "crawler" has no Pickup'),
        ('Switch.works_by = "use"', "Switch.works_by: needs the component Usable"),
        ('without = ["Mele"]', 'without: no component is named "Mele"; did you mean "Melee"?'),
        ('without = ["Health"]', "without: drops Health, which is needed by Bounty"),
        ('Stairs.way = "down"', "Stairs: needs the component Usable; add a [Usable] table"),
        ("[Health\n", "is not valid TOML: Expected ']' at the end of a table declaration (at line 2"),
    ],
)
def test_a_mistake_gets_one_message_with_its_file_field_and_cause(problems_of, text, message):
    (problem,) = problems_of({"archetypes/a.toml": CRAWLER + text})

    assert problem.startswith(f"archetypes/a.toml: {message}")


def test_every_problem_is_reported_at_once_against_the_file_that_caused_it(problems_of):
    problems = problems_of(
        {
            "archetypes/child.toml": 'extends = "parent"\nMotion.radius = 99',
            "archetypes/orphan.toml": 'extends = "crawlr"\nBounty.score = -1',
            "archetypes/parent.toml": CRAWLER + "Motion.speed = -1",
            "brains/b.toml": 'root = { kind = "select", children = [{ kind = "chasse" }] }',
        }
    )

    assert sorted(problem.split(": ")[:2] for problem in problems) == [
        ["archetypes/child.toml", "Motion.radius"],
        ["archetypes/orphan.toml", "Bounty.score"],
        ["archetypes/orphan.toml", "extends"],
        ["archetypes/parent.toml", "Motion.speed"],
        ["brains/b.toml", "root.children[0].kind"],
    ]
    assert problems[-1].endswith('did you mean "chase"?')


def test_a_cycle_of_parents_is_named(problems_of):
    problems = problems_of({"archetypes/a.toml": 'extends = "b"', "archetypes/b.toml": 'extends = "a"'})

    assert problems == ["archetypes/a.toml: extends: goes round in a cycle: a > b > a"]


def test_a_brain_may_fire_only_the_slots_that_its_body_has(problems_of):
    (problem,) = problems_of(
        {
            "brains/b.toml": 'root = { kind = "not", child = { kind = "fire", slot = "mian" } }',
            "archetypes/a.toml": 'extends = "scorpion"\nBrain.tree = "b"',
        }
    )

    assert problem.startswith("archetypes/a.toml: with Weapon.slots of the built-in scorpion.toml: ")
    assert problem.endswith('fires the slot "mian", which this body lacks; did you mean "main"?')


def test_a_mod_that_breaks_the_knight_is_the_one_blamed(problems_of):
    problems = problems_of({"archetypes/knight.toml": 'Look.sprite = "knight"'})

    assert problems
    assert all(problem.startswith("archetypes/knight.toml: ") for problem in problems)


def test_a_short_dash_can_be_played_though_check_says_where_it_falls_short(make_mod):
    mod = make_mod({"archetypes/knight.toml": 'extends = "knight"\nDash.speed = 1'})

    assert load([mod], "tutorial").content.levels["tutorial"].zones
    with pytest.raises(ContentError, match=r"cannot be reached .* \(as the mods leave it\)"):
        check([mod])


def test_boards_must_end_and_must_have_rooms_to_be_built_from(problems_of):
    assert problems_of({"boards/loop.toml": 'extends = "descent"\nnext = "loop"'}) == [
        "boards/loop.toml: next: goes down for ever: loop > loop"
    ]
    (problem,) = problems_of({"boards/loop.toml": 'extends = "descent"\nrooms = ["porch"]'})
    assert "none of its templates" in problem


def test_the_fingerprint_follows_what_can_change_a_run(make_mod, built_in):
    plain = make_mod({"archetypes/a.toml": CRAWLER + "Health.points = 2"}, "plain")
    remarked = make_mod({"archetypes/a.toml": CRAWLER + "# Frail.\r\n[Health]\r\npoints = 2"}, "remarked")
    tougher = make_mod({"archetypes/a.toml": CRAWLER + "Health.points = 4"}, "tougher")
    repainted = make_mod({"biomes/temple.toml": 'grout = "#000000"'}, "repainted")

    assert load([plain]).fingerprint == load([remarked]).fingerprint != load([tougher]).fingerprint
    assert load([repainted]).fingerprint == built_in.fingerprint
