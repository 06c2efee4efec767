from components import Command, Dash, Protection, Respawn, events
from components.level import Area, Prop, Rect
from components.requests import Arrival, Arrivals, Attacker, Blast, Blasts
from components.units import LONG_AGO, NEVER
from components.versus import CardTimers
from game.testing import both_ways
from game.testing.arena import aim, move
from systems.cards.cards import CardSystem
from systems.damage.damage import DamageSystem
from systems.damage.impacts import ImpactSystem
from systems.fire.melee import MeleeSystem
from systems.fire.weapons import WeaponSystem
from systems.hits.blasts import BlastSystem
from systems.hits.bullets import BulletSystem
from systems.hits.dash_strikes import DashStrikeSystem
from systems.input.commands import InputSystem
from systems.input.seats import SeatSystem
from systems.pickups.pickups import PickupSystem
from systems.spawning.arrivals import ArrivalSystem
from systems.support.query import query
from systems.versus.card_timer import CardTimerSystem
from systems.versus.countdown import CountdownSystem
from systems.versus.decision import DecisionSystem
from systems.versus.hit_order import HitOrderSystem
from systems.versus.kills import KillSystem
from systems.versus.spawn_protection import SpawnProtectionSystem
from systems.versus.team_respawn import TeamRespawnSystem
from systems.zones.tracking import ZoneTrackerSystem
from tests.order.stages import kinds
from tests.systems.staging import set_hand
from tests.systems.versus.staging import SUN, feed, figures, hit, scores, versus

NORTH, SOUTH = (2.5, 2.5), (2.5, 14.5)
SPAWNS = {"team_spawns": ((NORTH, SOUTH), ((27.5, 8.5),))}


@both_ways(CountdownSystem, InputSystem)
def test_nobody_moves_during_the_countdown(arena, in_order):
    knight = versus(arena, countdown=1.0).knight(at=(5, 5))

    arena.step(move(1, 0))

    assert (arena.position(knight) == (5, 5)) == in_order


def protected(arena):
    protection = arena.get(versus(arena).knight(), Protection)
    protection.until = NEVER
    return protection


@both_ways(WeaponSystem, SpawnProtectionSystem)
def test_a_shot_ends_protection(arena, in_order):
    protection = protected(arena)

    arena.step(aim(1, 0, fire=True))

    assert (protection.until < NEVER) == in_order


@both_ways(MeleeSystem, SpawnProtectionSystem)
def test_a_swing_ends_protection(arena, in_order):
    protection = protected(arena)

    arena.step(Command(melee=True))
    arena.until(events.Swung)

    assert (protection.until < NEVER) == in_order


@both_ways(SpawnProtectionSystem, DamageSystem)
def test_a_knight_can_be_hit_on_the_tick_of_its_first_shot(arena, in_order):
    protected(arena)
    hit(arena, 0, by=1)

    assert (events.Died in kinds(arena.step(aim(1, 0, fire=True)))) == in_order


def about_to_die(arena):
    """Seat 2's killing blow on seat 1 is queued first. A lighter hit counts only if it is put before it."""
    versus(arena, 3).knight(at=(9, 9), seat=1)
    hit(arena, 1, by=2)


@both_ways(BulletSystem, HitOrderSystem)
def test_shots_are_sorted(arena, in_order):
    about_to_die(arena)
    arena.friendly_shot(at=(9, 9))

    arena.step()

    assert figures(arena, "assists")[0] == in_order


@both_ways(BlastSystem, HitOrderSystem)
def test_blasts_are_sorted(arena, in_order):
    about_to_die(arena)
    by = Attacker(archetype="knight", seat=0, team=SUN)
    arena.state[Blasts].append(Blast(at=(9, 9.5), by=by, radius=1, damage=1))

    arena.step()

    assert figures(arena, "assists")[0] == in_order


@both_ways(DashStrikeSystem, HitOrderSystem)
def test_dashes_are_sorted(arena, in_order):
    about_to_die(arena)
    dash = arena.get(arena.knight(at=(8.5, 9)), Dash)
    dash.strike_radius, dash.strike_damage = 1.0, 1.0

    arena.step(move(1, 0, dash=True))

    assert figures(arena, "assists")[0] == in_order


@both_ways(HitOrderSystem, DamageSystem)
def test_the_heavier_of_two_killing_hits_gets_the_kill_though_it_was_queued_first(arena, in_order):
    versus(arena, 3, health=4.0)
    hit(arena, 1, by=0, damage=3)
    hit(arena, 1, by=2, damage=2)

    arena.step()

    assert feed(arena) == [(0 if in_order else 2, 1, "swing")]


@both_ways(SeatSystem, KillSystem)
def test_leaving_and_joining_again_costs_the_wait_of_a_death(arena, in_order):
    occupant = versus(arena).match.settings.party[0]

    arena.step(Command(leave=True))
    arena.step(Command(join=occupant), ticks=2)

    assert (arena.knight() is None) == in_order


@both_ways(DamageSystem, KillSystem)
def test_a_death_scores_before_the_body_is_gone(arena, in_order):
    hit(versus(arena), 1, by=0)

    arena.step()

    assert scores(arena) == (in_order, 0)


@both_ways(KillSystem, DecisionSystem)
def test_a_kill_on_the_last_tick_wins_without_sudden_death(arena, in_order):
    versus(arena, time_limit=1).state.now = 59
    hit(arena, 1, by=0)

    arena.match.step()

    assert arena.scene.hud.versus.sudden_death != in_order


@both_ways(DecisionSystem, PickupSystem)
def test_nothing_is_collected_on_the_tick_of_the_win(arena, in_order):
    versus(arena, kill_limit=1, level={"props": (Prop(archetype="shield", at=(9, 9)),)}).knight(at=(9, 9))
    hit(arena, 1, by=0)

    assert (events.Collected in kinds(arena.step())) != in_order


@both_ways(CardSystem, CardTimerSystem)
def test_the_timer_runs_on_the_tick_that_a_full_hand_is_played_from(arena, in_order):
    versus(arena).step(ticks=2)
    set_hand(arena, "heavy", "heavy", "heavy")
    before = arena.state[CardTimers].seats[0].waited

    arena.step(Command(play_card=True))

    assert arena.state[CardTimers].seats[0].waited == before + in_order


def due_to_respawn(arena, **level):
    """Seat 0 returns on the next tick. Its opponent is a little nearer to SOUTH, so NORTH is safer."""
    versus(arena, level=SPAWNS | level).knight(at=(27.5, 9), seat=1)
    arena.knight(at=(9, 9))
    hit(arena, 0, by=1)
    arena.step()
    query(Respawn)[0][1][0].due_at = LONG_AGO


@both_ways(ImpactSystem, TeamRespawnSystem)
def test_a_shot_that_has_hit_a_wall_does_not_put_a_spawn_out_of_use(arena, in_order):
    due_to_respawn(arena)
    arena.friendly_shot(at=(1.1, 2.5), direction=(-1, 0), seat=1, speed=24)

    assert arena.until(events.Respawned, limit=1).at == (NORTH if in_order else SOUTH)


@both_ways(ArrivalSystem, TeamRespawnSystem)
def test_a_new_knight_keeps_clear_of_an_enemy_that_has_just_arrived(arena, in_order):
    due_to_respawn(arena)
    arena.state[Arrivals].append(Arrival(archetype="effigy", at=(4.5, 2.5), begins_at=0, due_at=0))

    assert arena.until(events.Respawned, limit=1).at == (SOUTH if in_order else NORTH)


@both_ways(TeamRespawnSystem, ZoneTrackerSystem)
def test_a_new_knight_enters_its_area_at_once(arena, in_order):
    versus(arena, 3, level=SPAWNS | {"areas": (Area(name="camp", area=Rect(1, 1, 4, 15)),)}, respawn=0.1)
    arena.knight(at=(9, 9))
    hit(arena, 0, by=1)
    arena.step(ticks=6)

    happened = kinds(arena.step())

    assert events.Respawned in happened
    assert (events.Crossed in happened) == in_order
