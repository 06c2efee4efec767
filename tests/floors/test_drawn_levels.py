"""The Temple, the tutorial and the Sanctum teach things in the order that they should."""

import tomllib
from importlib.resources import files

import pytest

from components.level import Tile, cells
from game.content.map_checks.reach import Reach
from systems.bodies.elites import split_elite
from systems.physics.geometry import contains, grown


def in_order(level):
    return sorted(level.zones, key=lambda zone: zone.order)


def cast(zone):
    return {split_elite(name)[0] for wave in zone.waves for name, _ in wave}


def test_the_temple_adds_one_enemy_in_each_zone_and_ends_on_its_biggest_wave(built_in):
    temple = built_in.levels["temple"]
    one, two, three = in_order(temple)
    sizes = [sum(count for _, count in wave) for zone in (one, two, three) for wave in zone.waves]

    assert contains(one.area, temple.start)
    assert cast(one) == {"crawler"}
    assert cast(two) - cast(one) == {"scorpion"}
    assert cast(three) - cast(two) == {"mollusk"}
    assert any(contains(two.area, tide.area[:2]) for tide in temple.tides)
    assert three.goal and sizes[-1] > max(sizes[:-1])
    assert not (temple.cards or temple.melee or temple.cycle)


def test_the_tutorial_is_free_and_shows_every_pickup(built_in):
    tutorial = built_in.levels["tutorial"]

    assert not tutorial.costs_lives
    assert all(zone.prompt and (zone.quest or zone.waves) for zone in tutorial.zones)
    assert {"shield", "power_shot", "enhanced_dash", "matchstick"} <= {p.archetype for p in tutorial.props}


def test_the_tutorial_cannot_be_finished_without_a_dash(built_in, on_foot):
    tutorial = built_in.levels["tutorial"]

    assert not any(zone.goal for zone in Reach(tutorial, on_foot, orb=False).cleared)


def test_the_sanctum_has_a_prompt_for_each_new_thing(built_in):
    sanctum, temple = built_in.levels["sanctum"], built_in.levels["temple"]
    new = set().union(*map(cast, sanctum.zones)) - set().union(*map(cast, temple.zones))

    assert sanctum.cards and sanctum.melee and sanctum.cycle
    assert [cast(zone) for zone in in_order(sanctum) if zone.waves][3:] == [{"tide_warden"}]
    assert new | {"cards", "melee", "eclipse"} <= {each.prompt for each in (*sanctum.zones, *sanctum.areas)}


@pytest.mark.parametrize("name", ["tutorial", "temple", "sanctum"])
def test_barriers_seal_every_zone(built_in, name):
    level = built_in.levels[name]
    solid = level.tiles == Tile.WALL
    for barrier in level.barriers:
        solid[cells(barrier.area)] = True

    for zone in (zone for zone in level.zones if zone.waves or zone.quest):
        ring = solid[cells(grown(zone.area, 1))]
        assert ring[[0, -1]].all() and ring[:, [0, -1]].all(), zone.name


def test_every_prompt_and_quest_has_its_words(built_in):
    words = tomllib.loads((files("assets") / "words.toml").read_text(encoding="utf-8"))["prompts"]
    maps = (*built_in.levels.values(), *built_in.rooms.values())
    keys = {each.prompt for level in maps for each in (*level.zones, *level.areas) if each.prompt}

    assert keys | {quest.text for quest in built_in.quests.values()} <= set(words)
