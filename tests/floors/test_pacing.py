"""The built-in levels keep to their stated pace, and a run never repeats a room."""

from dataclasses import replace

import pytest

from components import Boss
from components.level import Tile, cells
from game.content.archetype_queries import find_component
from systems.boards.route import default_route
from systems.boards.run_order import boards_of_run, level_in_run
from systems.floor_generation.build import build_floor
from systems.floor_generation.plan import BoardPlan
from systems.physics.geometry import contains


def whole_descent(content, seed):
    route = default_route(content, "descent")
    return [level_in_run(content, seed, board) for board in boards_of_run(content, route, seed)]


@pytest.mark.parametrize("seed", range(6))
def test_no_room_appears_twice_in_a_descent_with_all_of_its_vaults(built_in, seed):
    boards = whole_descent(built_in, seed)

    names = [zone.name for board in boards for zone in board.zones]
    assert {board.name for board in boards} == set(built_in.boards) - {
        "descent_undercroft",
        "undercroft_vault",
    }
    assert len(names) == len(set(names))
    assert set(names) <= {room.zones[0].name for room in built_in.rooms.values()}


def test_a_fight_is_two_to_four_overlapping_waves_in_formation_and_some_have_objectives(built_in):
    zones = [
        zone for board in (built_in.levels["sanctum"], *whole_descent(built_in, 1)) for zone in board.zones
    ]
    fights = [
        zone
        for zone in zones
        if zone.waves and not find_component(built_in.enemies, zone.waves[0][0][0], Boss)
    ]

    assert all(2 <= len(zone.waves) <= 4 and zone.overlap and zone.formations for zone in fights)
    assert {zone.objective for zone in fights} == {"none", "guard", "flood", "hunt"}


@pytest.mark.parametrize("seed", range(3))
def test_every_boss_of_the_descent_has_a_shield_in_its_arena(built_in, seed):
    arenas = [
        (board, zone)
        for board in whole_descent(built_in, seed)
        for zone in board.zones
        if zone.kind == "boss"
    ]

    assert len(arenas) == 4
    for board, zone in arenas:
        assert any(prop.archetype == "shield" and contains(zone.area, prop.at) for prop in board.props)


def test_a_board_that_does_not_ask_gets_no_overlap_formation_or_objective(built_in):
    enemies = built_in.boards["descent"].enemies
    plan = BoardPlan(biome="cistern", route=("fight",) * 10, budget=500, enemies=enemies)

    floor = build_floor("plain", plan, built_in.rooms, 1)

    assert {(zone.overlap, zone.formations, zone.objective) for zone in floor.zones} == {(0, (), "none")}
    assert not any(tide.rises_after for tide in floor.tides)


@pytest.mark.parametrize("changes", [{"route": ("puzzle",)}, {"biome": "grove"}])
def test_an_objective_with_no_fight_or_no_room_for_it_is_left_out(built_in, changes):
    floor = build_floor("changed", replace(built_in.boards["descent"], **changes), built_in.rooms, 1)

    assert {zone.objective for zone in floor.zones} == {"none"}


def test_the_temple_has_its_three_enemies_in_at_most_six_plain_waves_a_zone(built_in):
    zones = built_in.levels["temple"].zones
    sizes = [sum(count for _, count in wave) for zone in zones for wave in zone.waves]

    assert {name for zone in zones for wave in zone.waves for name, _ in wave} == {
        "crawler",
        "scorpion",
        "mollusk",
    }
    assert all(len(zone.waves) <= 6 and not (zone.overlap or zone.formations) for zone in zones)
    assert sizes[-1] > max(sizes[:-1])


def test_the_temples_third_zone_has_no_open_space_wider_than_four_tiles(built_in):
    temple = built_in.levels["temple"]
    floor = temple.tiles[cells(temple.zones[2].area)] == Tile.FLOOR

    assert not any(floor[y : y + 5, x : x + 5].sum() == 25 for y in range(15) for x in range(30))


def test_hard_brings_at_least_a_quarter_more_enemies_than_medium(built_in):
    assert built_in.difficulties["hard"].enemy_count >= 1.25 * built_in.difficulties["medium"].enemy_count
