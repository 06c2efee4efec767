"""Every seed of every board gives a floor that can be finished. `FLOOR_SEEDS=500` tries more of them."""

import os
from importlib.resources import files
from itertools import combinations

import numpy as np
import pytest

from components.level import Tile, cells
from game.content.map_checks.levels import check_level
from game.content.map_checks.reach import Reach
from systems.floor_generation.build import build_floor
from systems.physics.geometry import grown

SEEDS = range(int(os.environ.get("FLOOR_SEEDS", "12")))
BOARDS = sorted(path.name.removesuffix(".toml") for path in (files("assets") / "boards").iterdir())


@pytest.fixture(scope="module", params=BOARDS)
def board(request, built_in):
    plan = built_in.boards[request.param]
    return plan, [build_floor(request.param, plan, built_in.rooms, seed) for seed in SEEDS]


def test_floors_pass_the_checks_of_a_drawn_level(board, built_in):
    for seed, floor in enumerate(board[1]):
        assert check_level(floor, built_in) == [], f"seed {seed}"


def test_every_room_spawn_and_stair_can_be_walked_to(board, on_foot):
    for seed, floor in enumerate(board[1]):
        reach = Reach(floor, on_foot, orb=True)
        stairs = [prop for prop in floor.props if prop.archetype.startswith("stairs")]

        assert len(reach.cleared) == len(floor.zones), f"seed {seed}"
        assert reach.cut_off == [], f"seed {seed}"
        assert all(reach.near(prop.at, 0) for prop in stairs), f"seed {seed}"


def test_each_way_on_is_there_exactly_once(board):
    plan, floors = board
    wanted = [("stairs_down", plan.next)] if plan.next else [] if plan.boss else [("stairs_up", "")]
    wanted += [("stairs_vault", plan.vault)] if plan.vault else []
    for floor in floors:
        stairs = [(prop.archetype, prop.board) for prop in floor.props if prop.archetype.startswith("stairs")]
        goals = [zone.waves for zone in floor.zones if zone.goal]

        assert sorted(stairs) == sorted(wanted)
        assert goals == ([(((plan.boss, 1),),)] if plan.boss else [])


def test_barriers_seal_every_fight(board):
    for floor in board[1]:
        solid = floor.tiles == Tile.WALL
        for barrier in floor.barriers:
            solid[cells(barrier.area)] = True
        for zone in (zone for zone in floor.zones if zone.waves):
            ring = solid[cells(grown(zone.area, 1))]
            assert ring[[0, -1]].all() and ring[:, [0, -1]].all(), zone.name


def test_rooms_keep_apart_inside_an_unbroken_wall(board):
    for floor in board[1]:
        assert (floor.tiles[[0, -1]] == Tile.WALL).all() and (floor.tiles[:, [0, -1]] == Tile.WALL).all()
        for one, other in combinations(floor.zones, 2):
            covered = np.zeros(floor.tiles.shape, bool)
            covered[cells(grown(one.area, 1))] = True
            assert not covered[cells(grown(other.area, 1))].any()


def test_the_budget_is_spent_but_for_small_change(board):
    plan, floors = board
    costs = {foe.archetype: foe.cost for foe in plan.enemies} | {plan.boss or plan.guardian: 0}
    costs |= dict.fromkeys(plan.hunted, 0)
    for floor in floors:
        spent = sum(
            costs[name] * count for zone in floor.zones for wave in zone.waves for name, count in wave
        )
        assert plan.budget - max(1, *costs.values()) < spent <= plan.budget
