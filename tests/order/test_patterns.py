from components import Brain, Follows, Health, Intent, Lifetime, Team, Weapon, events
from components.bullets import BulletPool
from components.hazards import Hazard, Hazards
from components.requests import (
    Attacker,
    Heals,
    Hides,
    Removals,
    ResolvedHits,
    StatusGrants,
    Teleport,
    Teleports,
)
from game.testing import both_ways
from game.testing.arena import aim, move
from systems.ai.brains import BrainSystem
from systems.ai.following import FollowSystem
from systems.ai.stun import StunSystem
from systems.cleanup.cleanup import CleanupSystem
from systems.damage.damage import DamageSystem
from systems.damage.healing import HealSystem
from systems.fire.emitters import EmitterSystem
from systems.fire.orbits import OrbitSystem
from systems.fire.weapons import WeaponSystem
from systems.hits.hazards import HazardSystem
from systems.hits.swings import SwingSystem
from systems.movement.movement import MovementSystem
from systems.movement.teleports import TeleportSystem
from systems.presence.hiding import HidingSystem
from systems.presence.lifetimes import LifetimeSystem
from systems.sky.sky import SkySystem
from systems.versus.hit_order import HitOrderSystem
from systems.weapons import WeaponPlan
from systems.weapons.area_spawners import BeamSpawner
from systems.weapons.hazards import burst
from systems.weapons.spawners import Single
from tests.order.test_attacks import riposte
from tests.systems.staging import define, of

ENEMY = Attacker(archetype="scorpion")


def lit_beam(arena, at, damage=1.0):
    now = arena.state.now
    times = {"warned_at": now, "active_at": now + 1, "ends_at": now + 9}
    beam = Hazard(kind="beam", by=ENEMY, attack_id=0, at=at, radius=0.5, reach=3.0, damage=damage, **times)
    arena.state[Hazards].append(beam)


def teleporting(arena):
    """A hurt body that is put at (20.5, 8.5) on the next tick."""
    body = arena.spawn("effigy", (9, 9), Health(points=9))
    arena.get(body, Health).points = 1
    arena.state[Teleports].append(Teleport(body=body, near=(20.5, 8.5)))
    return body


@both_ways(BrainSystem, FollowSystem)
def test_a_follower_walks_back_whatever_its_brain_wants(arena, in_order):
    pet = arena.spawn("crawler", (20, 2.5), Team(hostile=False), Follows())
    arena.step()
    assert (arena.position(pet)[0] < 20) == in_order


@both_ways(FollowSystem, StunSystem)
def test_a_stunned_follower_stays_where_it_is(arena, in_order):
    pet = arena.spawn("crawler", (20, 2.5), Team(hostile=False), Follows())
    arena.state[StatusGrants].append((pet, "stunned"))
    arena.step()
    arena.step()
    assert (arena.get(pet, Intent).move == (0, 0)) == in_order


@both_ways(WeaponSystem, OrbitSystem)
def test_shots_orbit_from_the_tick_that_a_weapon_is_taken_up(arena, in_order):
    arena.spawn("shardcaster", (20, 9))
    arena.step()
    assert arena.state[BulletPool].count == (5 if in_order else 0)


@both_ways(OrbitSystem, SwingSystem)
def test_an_orbiting_shot_can_be_turned_back_as_it_forms(arena, in_order):
    riposte(arena, (10, 8))
    x, y = arena.position(arena.knight())
    arena.spawn("shardcaster", (x + 1, y), without=[Brain])
    assert bool(of(arena.step(aim(1, 0, melee=True)), events.ShotsReflected)) == in_order


@both_ways(EmitterSystem, SwingSystem)
def test_a_burst_can_be_turned_back_as_it_opens(arena, in_order):
    riposte(arena, (10, 8))
    x, y = arena.position(arena.knight())
    burst(arena.state, "sting", ENEMY, (x + 1, y), (1.0, 0.0))
    assert bool(of(arena.step(aim(1, 0, melee=True)), events.ShotsReflected)) == in_order


@both_ways(MovementSystem, EmitterSystem)
def test_a_burst_aims_at_where_its_target_is_now(arena, in_order):
    arena.define("weapons", aimed=WeaponPlan(spawner=Single(aim="target")))
    burst(arena.state, "aimed", ENEMY, (9, 2.5), (1.0, 0.0))
    assert (arena.until(events.ShotFired, move(0, 1)).direction[1] > 0) == in_order


@both_ways(EmitterSystem, SkySystem)
def test_a_burst_belongs_to_the_sky_that_the_players_saw(arena, in_order):
    arena.open(cycle=0.2).until(events.SkyChanged)
    changes_at = arena.match.tick
    arena.open(cycle=0.2).step(ticks=changes_at - 1)
    burst(arena.state, "sting", ENEMY, (9, 9), (1.0, 0.0))
    assert arena.until(events.ShotFired).count == (1 if in_order else 3)


@both_ways(EmitterSystem, HazardSystem)
def test_a_bursts_beam_has_a_warning_line_from_its_first_tick(arena, in_order):
    arena.define("weapons", ray=WeaponPlan(spawner=BeamSpawner()))
    burst(arena.state, "ray", ENEMY, (9, 9), (1.0, 0.0))
    arena.step()
    assert (arena.scene.hazards[0].length > 0) == in_order


@both_ways(WeaponSystem, HazardSystem)
def test_a_beam_has_a_warning_line_from_its_first_tick(arena, in_order):
    arena.define("weapons", ray=WeaponPlan(spawner=BeamSpawner()))
    define(arena, "knight", "knight", Weapon(slots={"main": "ray"}))
    arena.step(aim(1, 0, fire=True))
    assert (arena.scene.hazards[0].length > 0) == in_order


@both_ways(HazardSystem, DamageSystem)
def test_a_beam_hurts_on_the_tick_that_it_lights(arena, in_order):
    lit_beam(arena, arena.position(arena.knight()))
    assert bool(of(arena.step(), events.Died)) == in_order


@both_ways(HazardSystem, HitOrderSystem)
def test_beams_are_sorted_with_the_other_hits(arena, in_order):
    arena.open(mode="versus", players=2)
    target = arena.spawn("effigy", (15, 9), Team(hostile=False), Health(points=99))
    arena.hostile_shot(arena.position(target), damage=2.0)
    lit_beam(arena, arena.position(target))
    arena.step()
    assert [hit.means for hit in arena.state[ResolvedHits]] == (
        ["beam", "shot"] if in_order else ["shot", "beam"]
    )


@both_ways(TeleportSystem, HealSystem)
def test_a_heal_is_shown_where_the_body_was_put(arena, in_order):
    arena.state[Heals].append((teleporting(arena), 1.0))
    assert (arena.until(events.Healed).at == (20.5, 8.5)) == in_order


@both_ways(TeleportSystem, HidingSystem)
def test_a_body_hides_where_it_was_put(arena, in_order):
    arena.state[Hides].append((teleporting(arena), 9))
    assert (arena.until(events.HidingChanged).at == (20.5, 8.5)) == in_order


@both_ways(TeleportSystem, LifetimeSystem)
def test_a_body_vanishes_from_where_it_was_put(arena, in_order):
    arena.state[Removals].append(teleporting(arena))
    assert (arena.until(events.Vanished).at == (20.5, 8.5)) == in_order


@both_ways(LifetimeSystem, CleanupSystem)
def test_a_body_is_gone_on_the_tick_that_its_time_runs_out(arena, in_order):
    body = arena.spawn("effigy", (9, 9), Lifetime(seconds=0.05))
    arena.until(events.Vanished)
    assert arena.is_alive(body) != in_order
