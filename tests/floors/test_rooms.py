"""The built-in boards and room templates are what the manual says they are."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np

from components import Motion, Switch
from components.level import Tile, cells
from game.content.archetype_queries import find_component
from game.content.map_checks.reach import Reach
from systems.dash.traversal import DOWNHILL
from systems.floor_generation.build import build_floor, floor_layout


def floors_of_the_descent(content):
    plan = content.crossings[content.boards["descent"].next]
    return ["descent", *plan.choices, plan.last]


def entered_from_the_west(room):
    return replace(room, start=next((1.5, door.y + 0.5) for door in room.doorways if door.x == 0))


def test_the_descent_has_floors_with_a_guardian_each_and_then_the_last_boss(built_in):
    plans = [built_in.boards[name] for name in floors_of_the_descent(built_in)]

    assert [(plan.biome, plan.guardian or plan.boss) for plan in plans] == [
        ("cistern", "lantern_maw"),
        ("grove", "moth_queen"),
        ("forge", "bellfounder"),
        ("undercroft", "shroudweaver"),
        ("abyss", "snuffer"),
    ]
    assert any(built_in.boards[plan.vault].vault for plan in plans)


def test_a_floor_has_five_to_eight_rooms_and_an_optional_quest(built_in):
    for name in floors_of_the_descent(built_in)[:-1]:
        for seed in range(10):
            floor = build_floor(name, built_in.boards[name], built_in.rooms, seed)
            assert 5 <= len(floor.zones) <= 8
            assert floor.quest in built_in.quests


def test_every_template_is_used(built_in):
    plans = [built_in.boards["descent"], *built_in.boards.values()]
    # As a mod's boards may be: one with no guardian, and one whose guardian has no room of its own.
    plans += [replace(plans[0], guardian=""), replace(plans[0], guardian_room="")]
    floors = (floor_layout("floor", plan, built_in.rooms, seed, {}) for plan in plans for seed in range(30))
    used = {room.template.zones[0].name for floor in floors for room in floor}

    assert {room.zones[0].name for room in built_in.rooms.values()} <= used


def test_all_loot_can_be_reached(built_in):
    for name, room in built_in.rooms.items():
        reach = Reach(entered_from_the_west(room), built_in, orb=True)
        loot = [prop for prop in room.props if prop.archetype not in ("idol", "receptacle")]
        assert [prop for prop in loot if not reach.near(prop.at, 0)] == [], name


def test_no_puzzle_can_be_passed_without_its_switches(built_in):
    for name, room in built_in.rooms.items():
        if room.zones[0].kind == "puzzle":
            unsolved = replace(entered_from_the_west(room), props=())
            if room.zones[0].prompt == "leap":  # Its slope is the key, so level that too.
                slopes = np.isin(room.tiles, list(DOWNHILL))
                unsolved = replace(unsolved, tiles=np.where(slopes, Tile.FLOOR, room.tiles).astype(np.uint8))
            reach = Reach(unsolved, built_in, orb=True)
            prizes = [prop.at for prop in room.props if prop.archetype in ("chest", "matchstick")]
            assert prizes and not any(reach.near(at, 0) for at in prizes), name


def test_a_knight_behind_a_gate_that_can_shut_again_can_open_it_without_the_orb(built_in):
    rooms = [room for room in built_in.rooms.values() if any(not m.link.latches for m in room.mechanisms)]
    assert rooms
    for room in rooms:
        behind = next(prop.at for prop in room.props if prop.archetype == "chest")
        assert Reach(replace(room, start=behind), built_in, orb=False).shut == []


def test_one_knight_can_run_over_all_of_a_rooms_plates_with_a_second_to_spare(built_in):
    holds = find_component(built_in.archetypes, "plate", Switch).holds
    speed = find_component(built_in.archetypes, "knight", Motion).speed
    for name, room in built_in.rooms.items():
        plates = [prop.at for prop in room.props if prop.archetype == "plate"]
        assert sum(math.dist(*leg) for leg in pairwise(plates)) / speed < holds - 1, name


def test_the_rooms_use_every_kind_of_terrain(built_in):
    used = {tile for room in built_in.rooms.values() for tile in room.tiles[cells(room.zones[0].area)].flat}

    assert used == set(Tile)


def test_there_are_at_least_55_rooms_and_the_biome_chooses_their_centrepieces(built_in):
    assert len(built_in.rooms) >= 55
    assert "mosaic" not in {decal.sprite for room in built_in.rooms.values() for decal in room.decals}


def test_a_shop_is_furnished_and_its_keeper_is_never_behind_the_customers(built_in):
    plan = built_in.boards["descent"]
    floors = (floor_layout("floor", plan, built_in.rooms, seed, {}) for seed in range(30))
    shops = [room for floor in floors for room in floor if room.template.zones[0].kind == "shrine"]

    assert len({shop.template.name for shop in shops}) >= 3
    for shop in shops:
        assert {"shop_stall", "shopkeeper", "shop_rug", "shop_lamp"} <= {
            d.sprite for d in shop.template.decals
        }
        assert not shop.placement.mirror_y
