"""What the generator promises to a board's author."""

import os
import subprocess
import sys
from dataclasses import astuple, replace
from pathlib import Path

import numpy as np
import pytest

from components.level import Rect, Tile
from game.content import load
from game.content.map_checks.levels import check_level
from systems.floor_generation.build import build_floor, floor_layout
from systems.floor_generation.layout import FloorError
from systems.floor_generation.placement import Placement, placed

DESCRIBE_A_FLOOR = """
from game.content import load
from systems.floor_generation.build import build_floor
content = load().content
floor = build_floor("descent", content.boards["descent"], content.rooms, 7)
print(floor.tiles.tobytes().hex(), floor.zones, floor.props, floor.mechanisms, floor.quest)
"""


@pytest.fixture
def build(built_in):
    def build(seed=0, templates=built_in.rooms, **changes):
        return build_floor("descent", replace(built_in.boards["descent"], **changes), templates, seed)

    return build


def test_another_process_builds_the_same_floor_from_a_seed(build):
    floor = build(7)
    parts = floor.tiles.tobytes().hex(), floor.zones, floor.props, floor.mechanisms, floor.quest

    other = subprocess.run(
        [sys.executable, "-c", DESCRIBE_A_FLOOR],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )

    assert other.stdout.strip() == " ".join(map(str, parts))


def test_the_order_in_which_templates_were_found_has_no_say(build, built_in):
    backwards = dict(reversed(list(built_in.rooms.items())))

    assert list(map(astuple, build(3, backwards).zones)) == list(map(astuple, build(3).zones))


def test_seeds_give_different_maps(build):
    assert len({build(seed).tiles.tobytes() for seed in range(20)}) == 20


def test_changing_the_enemies_leaves_the_map_as_it_was(build):
    assert np.array_equal(build(budget=100).tiles, build().tiles)


def test_flooding_and_ruin_add_water_and_rubble(build):
    def count(tile, **changes):
        changes = {"flooding": 0.0, "ruin": 0.0, **changes}
        return sum((build(seed, **changes).tiles == tile).sum() for seed in range(4))

    assert count(Tile.WATER, flooding=1.0) > count(Tile.WATER)
    assert count(Tile.RUBBLE_LOW, ruin=1.0) > count(Tile.RUBBLE_LOW)
    assert count(Tile.RUBBLE_HIGH, ruin=1.0) > count(Tile.RUBBLE_HIGH)


@pytest.mark.parametrize("seed", range(4))
def test_the_heaviest_weathering_closes_no_way(build, on_foot, seed):
    assert check_level(build(seed, flooding=seed % 2, ruin=1.0), on_foot) == []


def test_a_template_used_twice_has_switches_and_a_name_of_its_own(build, built_in):
    rooms = ("porch", "two_levers", "stair_court")
    floor = build(rooms=rooms, route=("puzzle", "puzzle"), sides=(), extras=(), vault="", guardian="")

    assert [zone.name for zone in floor.zones] == ["Porch", "Two Levers", "Two Levers 2", "Stair Court"]
    assert len({name for bridge in floor.mechanisms for name in bridge.link.switches}) == 4
    assert check_level(floor, built_in) == []


def test_a_mods_room_joins_the_floors_of_its_biome_alone(build, built_in):
    def appears(biome):
        room = built_in.rooms["rotunda"]
        room = replace(room, biome=biome, zones=(replace(room.zones[0], name="Mine"),))
        floors = (build(seed, {**built_in.rooms, "mine": room}) for seed in range(12))
        return any(zone.name == "Mine" for floor in floors for zone in floor.zones)

    assert appears("cistern") and appears("temple") and not appears("forge")


def test_a_board_also_uses_the_rooms_of_the_biomes_that_it_shares_with(built_in):
    plan = built_in.boards["descent_undercroft"]
    floors = (floor_layout("floor", plan, built_in.rooms, seed, {}) for seed in range(4))

    assert {room.template.biome for floor in floors for room in floor} == {"undercroft", "cistern", "temple"}


def test_a_template_keeps_the_waves_that_it_was_drawn_with(build, built_in):
    room, waves = built_in.rooms["stair_court"], ((("mollusk", 2),),)
    room = replace(room, zones=(replace(room.zones[0], waves=waves),))
    rooms = {"porch": built_in.rooms["porch"], "mine": room}

    floor = build(0, rooms, route=(), sides=(), extras=(), vault="", guardian="")

    assert floor.zones[-1].waves == waves


def test_mirroring_turns_slopes_with_the_room(built_in):
    room = built_in.rooms["slipway"]
    height, width = room.tiles.shape

    mirrored = placed(room, Placement(Rect(0, 0, width, height), mirror_x=True, mirror_y=False))

    assert (room.tiles == Tile.SLOPE_EAST).any()
    assert np.array_equal(mirrored.tiles[:, ::-1] == Tile.SLOPE_WEST, room.tiles == Tile.SLOPE_EAST)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"enemies": (), "vault": ""}, "no enemies"),
        ({"route": ("fight",), "rooms": ("porch",)}, "needs a fight room"),
        ({"route": (), "rooms": ("porch", "stair_court")}, "none of its rooms has a stairs_vault"),
        ({"route": (), "sides": ("shrine",) * 4, "rooms": ("porch", "stair_court", "chapel")}, "do not fit"),
    ],
)
def test_a_board_that_cannot_be_built_says_why(build, changes, cause):
    with pytest.raises(FloorError, match=cause):
        build(**{"sides": (), "extras": (), **changes})


def test_the_manuals_board_loads_as_a_mod_and_ends_with_its_boss(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "descent.md").read_text(encoding="utf-8")
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards" / "crypt.toml").write_text(manual.split("```toml")[1].split("```")[0])
    content = load([tmp_path], "crypt").content

    floor = build_floor("crypt", content.boards["crypt"], content.rooms, 1)

    assert check_level(floor, content) == []
    assert [zone.kind for zone in floor.zones if zone.goal] == ["boss"]
