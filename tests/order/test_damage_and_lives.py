import esper
import pytest

from components import (
    Boss,
    Command,
    Dash,
    Dead,
    Health,
    Multiplier,
    Shield,
    events,
)
from components.board import Waves
from components.command import Occupant
from components.requests import Attacker, Blast, Blasts, Hit, Hits
from components.run import Lives
from components.scene import ShotRow
from components.units import PARTY_TEAM
from game.testing import both_ways
from game.testing.arena import move
from systems.bosses.phases import BossSystem
from systems.cleanup.cleanup import CleanupSystem
from systems.damage import defences
from systems.damage.damage import DamageSystem
from systems.damage.impacts import ImpactSystem
from systems.damage.statuses import StatusSystem
from systems.dash.dash import DashSystem
from systems.hits.blasts import BlastSystem
from systems.hits.bullets import BulletSystem
from systems.hits.dash_strikes import DashStrikeSystem
from systems.input.seats import SeatSystem
from systems.lives.shared_lives import LivesSystem
from systems.pickups.inventory import InventorySystem
from systems.pickups.pickups import PickupSystem
from systems.score.score import ScoreSystem
from systems.spawning.respawn import RespawnSystem
from systems.support.query import attach, query
from systems.water.drowning import DrowningSystem
from systems.water.rescue import RescueSystem
from systems.zones.encounters import EncounterSystem
from tests.order.stages import hall, kinds, with_row
from tests.systems.staging import fight


@both_ways(DashSystem, DamageSystem)
def test_a_dash_dodges_a_shot_that_lands_on_its_first_tick(arena, in_order):
    knight = arena.knight(at=(5, 5))
    arena.get(knight, Dash).speed = 0
    arena.state[Hits].append(
        Hit(knight, Attacker(archetype="scorpion"), "shot", damage=1, at=(5, 5), bullet=0)
    )

    arena.step(Command(dash=True))

    assert arena.is_alive(knight) == in_order


@pytest.mark.parametrize("dash_first", [True, False])
def test_a_dash_is_asked_before_the_shield_and_so_spares_it(arena, monkeypatch, dash_first):
    if not dash_first:
        monkeypatch.setattr(defences, "DEFENCES", defences.DEFENCES[::-1])
    knight = arena.knight(at=(5, 5))
    esper.add_component(knight, Shield())
    arena.hostile_shot(at=(5, 5.3))

    arena.step(Command(dash=True))

    assert arena.get(knight, Shield).charges == (1 if dash_first else 0)


@both_ways(BulletSystem, DamageSystem)
def test_a_shot_hurts_on_the_tick_that_it_touches(arena, in_order):
    knight = arena.knight(at=(5, 5))
    arena.hostile_shot(at=(5, 5))

    arena.step()

    assert arena.is_alive(knight) != in_order


@both_ways(BlastSystem, DamageSystem)
def test_a_blast_hurts_on_the_tick_that_it_goes_off(arena, in_order):
    effigy = arena.spawn("effigy", (9, 9))
    arena.state[Blasts].append(
        Blast(at=(9, 9), by=Attacker(archetype="knight", team=PARTY_TEAM), radius=1, damage=99)
    )

    arena.step()

    assert arena.is_alive(effigy) != in_order


@both_ways(DashStrikeSystem, DamageSystem)
def test_a_dash_kills_on_the_tick_that_it_passes(arena, in_order):
    arena.knight(at=(5, 5))
    arena.spawn("enhanced_dash", (5, 5))
    effigy = arena.spawn("effigy", (6, 5))
    arena.step()

    arena.step(move(1, 0, dash=True))

    assert arena.is_alive(effigy) != in_order


@both_ways(DrowningSystem, DamageSystem)
def test_water_hurts_on_the_tick_after_its_grace(arena, in_order):
    arena.open(with_row("...~"))
    knight = arena.knight(at=(4.5, 2.5))

    arena.step(ticks=7)

    assert arena.is_alive(knight) != in_order


@both_ways(DamageSystem, ImpactSystem)
def test_a_shot_that_lands_is_spent(arena, in_order):
    arena.spawn("effigy", (9, 9))
    arena.friendly_shot(at=(9, 9))

    arena.step()

    assert len(arena.scene.shots.ids) == (0 if in_order else 1)


@both_ways(DamageSystem, StatusSystem)
def test_a_status_takes_hold_with_the_hit_that_carries_it(arena, in_order):
    arena.spawn("effigy", (9, 9))
    arena.friendly_shot(at=(9, 9), statuses=("chilled",))

    assert (events.Afflicted in kinds(arena.step())) == in_order


@both_ways(SeatSystem, LivesSystem)
def test_a_bots_death_is_free_from_the_tick_on_which_a_person_joins(arena, in_order):
    arena.open(players=0, bots=1)
    esper.add_component(arena.knight(), Dead(killer=-1, cause="water"))

    arena.step(Command(), Command(join=Occupant(colour=1)))

    assert arena.scene.hud.lives == (5 if in_order else 4)


@both_ways(DamageSystem, LivesSystem)
def test_a_death_is_paid_for_on_its_own_tick(arena, in_order):
    arena.hostile_shot(at=arena.position(arena.knight()))

    arena.step()

    assert arena.scene.hud.lives == (4 if in_order else 5)


@both_ways(LivesSystem, EncounterSystem)
def test_the_last_life_and_the_last_enemy_on_one_tick_is_defeat(arena, in_order):
    arena.open(zones=(hall(goal=True),))
    enemy = arena.until(events.Arrived)
    arena.state[Lives].left, arena.state[Lives].gained = 1, -4
    # The wave is spent already, so that only these two systems decide the result.
    arena.state[Waves].exhausted = True
    arena.hostile_shot(at=arena.position(arena.knight()))
    arena.friendly_shot(at=enemy.at, damage=99)

    arena.match.step()

    assert arena.match.result == ("defeat" if in_order else "victory")


@both_ways(LivesSystem, PickupSystem)
def test_nothing_is_collected_once_the_last_life_is_gone(arena, in_order):
    arena.open(players=2)
    arena.state[Lives].left, arena.state[Lives].gained = 1, -4
    arena.hostile_shot(at=arena.position(arena.knight(at=(5, 5))))
    arena.spawn("matchstick", arena.position(arena.knight(at=(9, 9), seat=1)))

    assert (events.Collected not in kinds(arena.step())) == in_order


@both_ways(LivesSystem, RespawnSystem)
def test_nobody_respawns_on_the_tick_of_defeat(arena, in_order):
    arena.state[Lives].left, arena.state[Lives].gained = 1, -4
    arena.hostile_shot(at=arena.position(arena.knight()))

    happened = arena.step(Command(), Command(join=Occupant(colour=1)))

    assert (events.Respawned not in kinds(happened)) == in_order


@both_ways(LivesSystem, CleanupSystem)
def test_a_dead_knight_is_counted_before_it_is_deleted(arena, in_order):
    arena.hostile_shot(at=arena.position(arena.knight()))

    arena.step(ticks=2)

    assert arena.scene.hud.lives == (4 if in_order else 5)


@both_ways(InventorySystem, EncounterSystem)
def test_an_ember_that_is_collected_with_the_winning_kill_counts(arena, in_order):
    arena.open(zones=(hall(goal=True),))
    enemy = arena.until(events.Arrived)
    arena.state[Waves].exhausted = True
    arena.friendly_shot(at=enemy.at, damage=99)
    arena.spawn("ember", arena.position(arena.knight()))

    arena.step()

    assert (arena.match.result, arena.scene.hud.embers) == ("victory", int(in_order))


@both_ways(DamageSystem, RescueSystem)
def test_a_knight_whom_a_shield_saves_is_ashore_at_once(arena, in_order):
    arena.open(with_row("...~"))
    attach(arena.knight(at=(4.5, 2.5)), Shield())

    assert (events.Teleported in kinds(arena.step(ticks=7))) == in_order


@both_ways(ImpactSystem, BossSystem)
def test_the_shot_that_ends_a_phase_is_spent_and_no_other_of_the_partys(arena, in_order):
    boss = arena.spawn("tide_warden", (12.5, 5.5))
    arena.get(boss, Boss).rests_until = 0
    arena.get(boss, Health).points = arena.get(boss, Health).full * 2 / 3 + 0.1
    arena.hostile_shot((2.5, 2.5))
    arena.friendly_shot((12.5, 5.5))
    arena.friendly_shot((20.5, 2.5))

    arena.step()

    assert ([round(x) for x in arena.scene.shots.table[ShotRow.X]] in ([20], [21])) == in_order


@both_ways(BossSystem, ScoreSystem)
def test_the_multiplier_does_not_drain_on_the_tick_that_a_phase_ends(arena, in_order):
    arena.open(zones=(fight({"tide_warden": 1}),))
    health = arena.get(arena.until(events.Arrived).body, Health)
    (_, (boss,)), (_, (multiplier,)) = query(Boss)[0], query(Multiplier)[0]
    health.points, boss.rests_until, multiplier.idle_ticks = health.full / 2, 0, 0

    arena.step()

    assert (multiplier.idle_ticks == 0) == in_order
