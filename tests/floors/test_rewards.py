"""The rewards of a generated floor, and its keys."""

from dataclasses import replace

import pytest

from components import Usable
from components.level import Tile
from game.content import load
from systems.bodies.archetypes import component_of
from systems.floor_generation.build import build_floor
from systems.physics.geometry import contains

CONTENT = load().content


def locks(level):
    usables = (component_of(CONTENT.archetypes[prop.archetype], Usable) for prop in level.props)
    return sum(usable.cost for usable in usables if usable and usable.currency == "keys")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("board", sorted(CONTENT.boards))
def test_every_fight_shows_a_reward_outside_its_door_and_every_lock_has_a_key(board, seed):
    plan = CONTENT.boards[board]
    level = build_floor(board, plan, CONTENT.rooms, seed)
    fights = [zone for zone in level.zones[: len(plan.route) + 1] if zone.kind == "fight"]

    assert all(zone.reward for zone in fights)
    assert sum(zone.reward == "key" for zone in fights) == locks(level)
    assert bool(locks(level)) == bool(plan.hoard)
    for zone in level.zones[1:]:
        x, y = zone.entrance
        assert level.tiles[int(y), int(x)] == Tile.FLOOR
        assert not any(contains(other.area, zone.entrance) for other in level.zones)


def test_a_hoard_is_left_unlocked_if_no_fight_can_give_its_key():
    plan = replace(CONTENT.boards["cistern_vault"], route=(), objectives=(), chest="")

    level = build_floor("bare", plan, CONTENT.rooms, 1)

    assert not locks(level)
    assert "chest" in [prop.archetype for prop in level.props]


def test_a_board_that_names_no_rewards_keeps_its_chests_and_gives_nothing():
    plan = replace(CONTENT.boards["descent"], rewards=(), guardian_reward="", hoard="", chest="")

    level = build_floor("plain", plan, CONTENT.rooms, 1)

    assert "chest" in [prop.archetype for prop in level.props]
    assert not any(CONTENT.rewards[zone.reward].do for zone in level.zones if zone.reward)
