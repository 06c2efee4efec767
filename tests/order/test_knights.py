from components import Command, events
from components.bullets import BulletPool
from components.requests import Teleport, Teleports
from game.testing import both_ways
from game.testing.arena import aim, move
from systems.fire.blocks import BlockSystem
from systems.fire.returns import ReturnSystem
from systems.fire.weapons import WeaponSystem
from systems.hits.swings import SwingSystem
from systems.movement.movement import MovementSystem
from systems.movement.teleports import TeleportSystem
from systems.presence.lifetimes import LifetimeSystem
from systems.spawning.summons import SummonSystem
from tests.order.stages import kinds, wait


@both_ways(WeaponSystem, ReturnSystem)
def test_a_shot_that_is_caught_can_be_thrown_again_from_the_next_tick(arena, in_order):
    arena.open(knights=["gleaner"])
    arena.until(events.ShotCaught, aim(1, 0, fire=True))

    assert (events.ShotFired not in kinds(arena.scene.events)) == in_order


@both_ways(ReturnSystem, SwingSystem)
def test_a_returning_shot_is_caught_before_it_can_be_turned_away(arena, in_order):
    arena.open(mode="versus", players=2, knights=["gleaner", "doorward"])
    wait(arena, 200)
    arena.step(aim(1, 0, fire=True))
    before = arena.match.snapshot()
    arena.until(events.ShotCaught)
    caught_at = arena.scene.tick
    arena.match.restore(before)
    wait(arena, caught_at - 1 - arena.scene.tick)
    x, y = arena.state[BulletPool].table[:2, 0].tolist()
    arena.knight(at=(x + 1, y), seat=1)

    assert (events.ShotCaught in kinds(arena.step(Command(), aim(-1, 0, melee=True)))) == in_order


@both_ways(MovementSystem, BlockSystem)
def test_a_block_is_announced_where_the_knight_is_now(arena, in_order):
    arena.open(knights=["doorward"])
    raised = arena.until(events.BlockRaised, move(1, 0, melee=True))

    assert (raised.at == arena.position(arena.knight())) == in_order


@both_ways(BlockSystem, SwingSystem)
def test_a_block_turns_shots_back_on_the_tick_of_the_press(arena, in_order):
    arena.open(knights=["doorward"])
    arena.hostile_shot(at=(3.5, 2.5))

    assert (events.ShotsReflected in kinds(arena.step(aim(1, 0, melee=True)))) == in_order


@both_ways(TeleportSystem, SummonSystem)
def test_a_companion_appears_beside_where_its_owner_was_put(arena, in_order):
    arena.open(knights=["chandler"])
    arena.state[Teleports].append(Teleport(body=arena.knight(), near=(20.5, 8.5), begins_at=0, due_at=0))

    assert (arena.until(events.Arrived).at[0] > 15) == in_order


@both_ways(SummonSystem, LifetimeSystem)
def test_helpers_vanish_on_the_tick_that_their_owner_dies(arena, in_order):
    arena.open(knights=["chandler"])
    arena.step()
    arena.hostile_shot(at=arena.position(arena.knight()))

    assert (events.Vanished in kinds(arena.step())) == in_order
