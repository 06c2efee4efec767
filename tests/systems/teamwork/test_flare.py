from components import Health, Statuses, events
from components.teamwork import FlareCharge
from components.units import ticks
from game.bots import make_bot
from game.testing.arena import move
from tests.order.stages import kinds
from tests.systems.staging import IDLE, fight, shots
from tests.systems.teamwork.staging import HERE, ready_to_flare, together

EAST, WEST, NORTH = (move(*way, dash=True) for way in ((1, 0), (-1, 0), (0, -1)))


def test_a_dash_through_a_friend_and_an_answer_burn_shots_and_stun_enemies(arena):
    ready_to_flare(arena)
    near, far = (arena.spawn("effigy", at, Health(points=100)) for at in ((10.5, 12.5), (22.5, 8.5)))
    arena.hostile_shot(at=(12.5, 12.5))
    arena.hostile_shot(at=(24.5, 4.5))

    passed = arena.until(events.SparkPassed, EAST, limit=8)
    assert (passed.seat, passed.by_seat) == (1, 0)
    arena.step(ticks=20)
    flared = arena.until(events.Flared, IDLE, NORTH, limit=1)

    assert (flared.seat, flared.by_seat) == (1, 0)
    assert [arena.get(each, Health).points for each in (near, far)] == [88, 100]
    assert arena.get(near, Statuses).stunned
    assert len(arena.scene.shots.ids) == 1
    arena.step()
    assert arena.scene.hud.flare == 0, "its own damage does not charge the next"


def test_two_knights_can_dash_into_each_other(arena):
    ready_to_flare(arena).step(EAST, WEST, ticks=8)

    assert len(arena.seen(events.Flared)) == 1


def test_one_knight_cannot_flare_by_dashing_to_and_fro(arena):
    ready_to_flare(arena)
    for way in EAST, WEST:
        arena.step(way)
        arena.step(ticks=55)

    assert arena.seen(events.SparkPassed)
    assert not arena.seen(events.Flared)


def test_a_spark_that_is_not_answered_in_time_is_lost_but_the_charge_is_not(arena):
    ready_to_flare(arena).until(events.SparkPassed, EAST, limit=8)
    arena.step(ticks=ticks(arena.content.rules.flare.window))

    assert events.Flared not in kinds(arena.step(IDLE, NORTH))
    assert arena.scene.hud.flare == 1


def test_it_must_be_earned_by_damage(arena):
    flare = ready_to_flare(arena).state[FlareCharge]
    flare.damage -= 5
    assert events.SparkPassed not in kinds(arena.step(EAST, WEST, ticks=8))
    arena.spawn("effigy", (20.5, 4.5), Health(points=100))

    arena.friendly_shot(at=(20.5, 4.5), damage=5)

    arena.until(events.FlareCharged, limit=3)


def test_it_is_kept_for_a_fight(arena):
    together(arena).state[FlareCharge].damage = arena.content.rules.flare.charge
    arena.knight((HERE[0] + 2, HERE[1]), seat=1)

    assert events.SparkPassed not in kinds(arena.step(EAST, WEST, ticks=8))


def test_the_gauge_is_not_shown_to_a_knight_alone_or_without_teamwork(arena):
    assert arena.open(players=2, zones=(fight(1),)).scene.hud.flare is None
    assert together(arena, players=1).scene.hud.flare is None
    assert together(arena).scene.hud.flare == 0


def test_a_bot_answers_a_persons_spark(arena):
    ready_to_flare(arena, players=1, bots=1)
    bot = make_bot("skilled", 1, 1)
    arena.until(events.SparkPassed, EAST, limit=8)

    for _ in range(60):
        arena.step(IDLE, bot.command(arena.scene))

    assert [each.seat for each in arena.seen(events.Flared)] == [1]


def test_a_bot_brings_the_spark_to_a_friend_among_enemies(arena):
    ready_to_flare(arena, players=1, bots=1).knight((15.5, 8.5), seat=1)
    for at in (6.5, 5.5), (6.5, 11.5):
        arena.spawn("effigy", at, Health(points=1000))
    bot = make_bot("skilled", 1, 1)

    for _ in range(90):
        arena.step(IDLE, bot.command(arena.scene))

    assert [(each.seat, each.by_seat) for each in arena.seen(events.SparkPassed)] == [(0, 1)]


def test_the_flare_spares_the_partys_own_shots(arena):
    ready_to_flare(arena).friendly_shot(at=(10.5, 11.5))
    arena.hostile_shot(at=(10.5, 5.5))

    arena.until(events.Flared, EAST, WEST, limit=8)

    assert [shot.hostile for shot in shots(arena)] == [False]
