from components import (
    Command,
    Dash,
    Health,
    Hurtbox,
    Hurtboxes,
    Intent,
    Team,
    Transform,
    Weapon,
    events,
)
from components.bullets import X
from components.requests import Attacker, Blast, Blasts
from components.units import PARTY_TEAM
from game.testing import both_ways
from game.testing.arena import aim, move
from systems.fire.melee import MeleeSystem
from systems.fire.weapons import WeaponSystem
from systems.hits.blasts import BlastSystem
from systems.hits.bullets import BulletSystem
from systems.hits.dash_strikes import DashStrikeSystem
from systems.hits.swings import SwingSystem
from systems.movement.aiming import AimSystem
from systems.movement.movement import MovementSystem
from systems.water.drowning import DrowningSystem
from tests.order.stages import kinds, with_row

TAIL = Hurtboxes(boxes=(Hurtbox(radius=0.1, ahead=-3),))


def turning_target(arena):
    """A body at (15, 8) that turns west on the first tick, swinging its only hurtbox to (18, 8)."""
    body = arena.bundle((15, 8), Transform(turn_rate=10800), Intent(), Team(), TAIL, Health(points=9))
    arena.get(body, Intent).aim = (-1.0, 0.0)
    return body


def riposte(arena, at):
    """A knight whose next press of melee is the special."""
    arena.open(melee=True)
    knight = arena.knight(at=at)
    arena.get(knight, Dash).speed = 0
    arena.get(knight, Dash).invulnerable = False
    arena.step(Command(dash=True))
    return knight


@both_ways(AimSystem, WeaponSystem)
def test_a_shot_takes_this_ticks_aim(arena, in_order):
    arena.knight(at=(5, 5))

    shot = arena.until(events.ShotFired, aim(1, 0, fire=True))

    assert shot.direction == ((1, 0) if in_order else (0, 1))


@both_ways(AimSystem, MeleeSystem)
def test_a_swing_takes_this_ticks_aim(arena, in_order):
    arena.open(melee=True)
    arena.step(Command(melee=True))

    swing = arena.until(events.Swung, aim(1, 0))

    assert swing.direction == ((1, 0) if in_order else (0, 1))


@both_ways(MeleeSystem, SwingSystem)
def test_an_attack_with_no_wind_up_hits_on_the_tick_of_the_press(arena, in_order):
    riposte(arena, at=(5, 5))
    arena.spawn("effigy", (6, 5))

    assert (events.HitResolved in kinds(arena.step(Command(melee=True)))) == in_order


@both_ways(WeaponSystem, SwingSystem)
def test_a_shot_can_be_turned_back_as_it_leaves_the_muzzle(arena, in_order):
    knight = riposte(arena, at=(5, 5))
    arena.get(knight, Dash).ends_at = 999
    arena.spawn("idol", (7, 5), Weapon(slots={"main": "sting"}))
    arena.until(events.Telegraphed)
    arena.step(ticks=25)
    arena.step(Command(melee=True))

    arena.until(events.ShotFired)

    assert (events.ShotsReflected in kinds(arena.scene.events)) == in_order


@both_ways(WeaponSystem, BulletSystem)
def test_a_shot_flies_on_the_tick_that_it_is_fired(arena, in_order):
    arena.knight(at=(5, 5))

    shot = arena.until(events.ShotFired, aim(1, 0, fire=True))

    assert (arena.scene.shots.table[X, 0] > shot.at[0] + 0.1) == in_order


@both_ways(SwingSystem, BulletSystem)
def test_a_shot_is_turned_back_before_it_can_land(arena, in_order):
    knight = riposte(arena, at=(5, 5))
    arena.hostile_shot(at=(4.5, 5), speed=20)

    arena.step(Command(melee=True))

    assert arena.is_alive(knight) == in_order


@both_ways(AimSystem, BlastSystem)
def test_a_blast_meets_hurtboxes_where_the_body_has_turned_them(arena, in_order):
    turning_target(arena)
    arena.state[Blasts].append(
        Blast(at=(18, 8), by=Attacker(archetype="knight", team=PARTY_TEAM), radius=1, damage=1)
    )

    assert (events.HitResolved in kinds(arena.step())) == in_order


@both_ways(AimSystem, DashStrikeSystem)
def test_a_dash_meets_hurtboxes_where_the_body_has_turned_them(arena, in_order):
    arena.get(arena.knight(at=(18, 8)), Dash).strike_radius = 0.5
    turning_target(arena)

    assert (events.HitResolved in kinds(arena.step(Command(dash=True)))) == in_order


@both_ways(MovementSystem, DashStrikeSystem)
def test_a_dash_hits_along_the_path_of_this_tick(arena, in_order):
    arena.get(arena.knight(at=(5, 5)), Dash).strike_radius = 0.5
    arena.spawn("effigy", (6.3, 5))

    assert (events.HitResolved in kinds(arena.step(move(1, 0, dash=True)))) == in_order


@both_ways(MovementSystem, DrowningSystem)
def test_a_step_back_on_the_last_tick_of_grace_saves_a_knight(arena, in_order):
    arena.open(with_row("...~"))
    knight = arena.knight(at=(4.01, 2.5))
    arena.step(ticks=6)

    arena.step(move(-1, 0))

    assert arena.is_alive(knight) == in_order
