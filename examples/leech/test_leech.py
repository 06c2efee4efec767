from pathlib import Path

from leech import Leech, Leeched, LeechSystem, Withers, WitherSystem

from components import Health, Team
from components.events import HitResolved
from components.requests import Attacker, Hit, Hits
from game.testing import arena_fixture, both_ways, check_plugin, move
from systems.damage.damage import DamageSystem
from systems.damage.healing import HealSystem
from systems.movement.movement import MovementSystem
from systems.support.query import attach
from systems.versus.hit_order import HitOrderSystem

arena = arena_fixture("leech", mods=[Path(__file__).parent / "mod"])


def test_every_order_is_stated_kept_and_tested():
    check_plugin("leech")


@both_ways(WitherSystem, DamageSystem)
def test_withering_hurts_on_the_tick_that_it_is_due(arena, in_order):
    effigy = arena.spawn("effigy", (9, 9), Health(points=3), Withers(interval=0))

    arena.step()

    assert arena.get(effigy, Health).points == (2 if in_order else 3)


@both_ways(WitherSystem, HitOrderSystem)
def test_in_versus_withering_is_sorted_with_the_other_hits(arena, in_order):
    arena.open(mode="versus", players=2)
    arena.spawn("effigy", (9, 9), Health(points=9), Withers(interval=0))
    arena.friendly_shot(at=(9, 9), damage=3)

    arena.step()

    assert [hit.damage for hit in arena.seen(HitResolved)] == ([1, 3] if in_order else [3, 1])


@both_ways(MovementSystem, WitherSystem)
def test_the_hit_shows_where_the_body_is_now(arena, in_order):
    knight = arena.knight(at=(9, 9))
    attach(knight, Withers(damage=0, interval=0))

    arena.step(move(1, 0))

    (hit,) = arena.seen(HitResolved)
    assert hit.at == (arena.position(knight) if in_order else (9, 9))


def bite(arena):
    """Step one tick in which a leech with 1 point left deals 2 points, and return the leech."""
    leech = arena.spawn("effigy", (9, 9), Health(points=5), Leech())
    arena.get(leech, Health).points = 1
    victim = arena.spawn("effigy", (12, 9), Health(points=5), Team(hostile=False))
    by = Attacker(body=leech, archetype="effigy")
    arena.state[Hits].append(Hit(target=victim, by=by, means="swing", damage=2, at=(12, 9)))
    arena.step()
    return leech


@both_ways(DamageSystem, LeechSystem)
def test_a_leech_feeds_on_the_hits_of_this_tick(arena, in_order):
    bite(arena)

    assert arena.state[Leeched].points == (2 if in_order else 0)


@both_ways(LeechSystem, HealSystem)
def test_a_leech_heals_on_the_tick_that_it_feeds(arena, in_order):
    leech = bite(arena)

    assert arena.get(leech, Health).points == (3 if in_order else 1)
