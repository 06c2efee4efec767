"""The Doorward's timed block."""

import pytest

from components import Block, Shield, events
from components.level import Rect, Zone
from components.requests import Attacker, Hit, Hits
from components.units import ticks
from game.testing.arena import aim

BLOCK, WAIT = aim(1, 0, melee=True), aim(1, 0)


@pytest.fixture
def knight(arena):
    arena.open(knights=["doorward"], melee=False)
    return arena.knight(at=(9.5, 8.5))


def test_it_turns_back_a_shot_from_the_front_on_a_map_with_no_melee(arena, knight):
    arena.hostile_shot((13.5, 8.5), (-1, 0), speed=12)
    arena.step(BLOCK, ticks=40)

    assert arena.is_alive(knight)
    assert len(arena.seen(events.ShotsReflected)) == 1


def test_it_does_not_stop_a_shot_from_behind(arena, knight):
    arena.hostile_shot((7.5, 8.5), (1, 0), speed=12)
    arena.step(BLOCK, ticks=15)

    assert not arena.is_alive(knight)


def test_it_absorbs_a_swing_if_it_is_timed(arena, knight):
    arena.spawn("crawler", (11.0, 8.5))
    arena.until(events.Telegraphed, WAIT)
    arena.step(WAIT, ticks=15)

    assert arena.until(events.HitResolved, BLOCK).defence == "block"
    assert arena.is_alive(knight)


def test_holding_the_button_does_not_keep_it_up(arena, knight):
    up = 0
    for _ in range(200):
        arena.step(BLOCK)
        up += "blocking" in arena.scene.actors[0].marks

    assert up == ticks(arena.get(knight, Block).duration)


@pytest.mark.parametrize("stops_a_shot", [False, True])
def test_it_is_ready_sooner_after_stopping_something(arena, knight, stops_a_shot):
    block = arena.get(knight, Block)
    if stops_a_shot:
        arena.hostile_shot((11.0, 8.5))
    arena.step(BLOCK)
    wait = ticks(block.duration) + ticks(block.cooldown_on_success if stops_a_shot else block.cooldown)
    arena.step(WAIT, ticks=wait - 2)
    assert arena.scene.actors[0].gauges[0].stalled
    arena.step(WAIT)
    arena.step(BLOCK)

    assert len(arena.seen(events.BlockRaised)) == 2


def test_a_room_that_is_won_gives_a_shield(arena):
    hall = Zone(name="hall", area=Rect(1, 1, 28, 15), waves=((("effigy", 1),),), spawns=((12.5, 5.5),))
    arena.open(knights=["doorward"], zones=(hall,))
    arena.friendly_shot(at=arena.until(events.Arrived).at, damage=99)
    arena.until(events.ZoneCleared)
    arena.step()

    assert arena.get(arena.knight(), Shield).charges == 1


@pytest.mark.parametrize(("means", "survives"), [("swing", True), ("blast", False)])
def test_it_does_not_stop_a_blast_from_the_front(arena, knight, means, survives):
    arena.step(BLOCK)
    arena.state[Hits].append(Hit(knight, Attacker(archetype="crawler"), means, 1, (10, 8.5), (-1, 0)))

    arena.step(BLOCK)

    assert arena.is_alive(knight) == survives


def test_what_a_friend_blocks_does_not_make_it_ready_sooner(arena):
    arena.open(players=2, knights=["doorward", "doorward"], melee=False)
    busy, idle = arena.knight(at=(9.5, 8.5)), arena.knight(at=(9.5, 3.5), seat=1)
    arena.hostile_shot((11.0, 8.5))

    arena.step(BLOCK, BLOCK, ticks=5)

    assert arena.get(busy, Block).ready_at < arena.get(idle, Block).ready_at
