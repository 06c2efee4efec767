from components import Command, events
from components.teamwork import FlareCharge, Spark, Wicks
from game.testing import both_ways
from game.testing.arena import move
from systems.damage.damage import DamageSystem
from systems.hits.bullets import BulletSystem
from systems.hits.flares import FlareSystem
from systems.hits.swings import SwingSystem
from systems.lives.shared_lives import LivesSystem
from systems.lives.wicks import WickSystem
from tests.order.stages import kinds
from tests.systems.staging import IDLE
from tests.systems.teamwork.staging import HERE, fell, ready_to_flare, together


def give_spark(arena, seat):
    arena.state[FlareCharge].sparks.append(
        Spark(body=arena.knight(seat=seat), from_seat=1 - seat, passed_at=arena.match.tick)
    )


@both_ways(SwingSystem, FlareSystem)
def test_a_shot_that_is_turned_back_outlives_a_flare(arena, in_order):
    ready_to_flare(arena, melee=True).step(move(0, 1, dash=True))
    x, y = arena.position(arena.knight())
    arena.hostile_shot(at=(x, y + 1))
    give_spark(arena, 0)

    assert (events.ShotsReflected in kinds(arena.step(Command(melee=True)))) == in_order


@both_ways(FlareSystem, BulletSystem)
def test_a_flare_saves_a_friend_from_a_shot_on_that_tick(arena, in_order):
    ready_to_flare(arena).hostile_shot(at=HERE)
    give_spark(arena, 1)

    assert (events.Died not in kinds(arena.step(IDLE, move(0, -1, dash=True)))) == in_order


@both_ways(DamageSystem, WickSystem)
def test_a_friend_who_falls_relights_nobody(arena, in_order):
    fell(together(arena), 0)
    arena.state[Wicks].lit[0].tended_ticks = 100
    arena.knight(HERE, seat=1)

    assert (events.Relit not in kinds(fell(arena, 1))) == in_order


@both_ways(WickSystem, LivesSystem)
def test_the_life_is_spent_as_the_wick_goes_out(arena, in_order):
    fell(together(arena), 0)
    arena.state[Wicks].lit[0].ticks_left = 1

    assert (events.LivesChanged in kinds(arena.step())) == in_order
