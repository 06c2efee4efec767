"""The rules that every boss shares: the entrance, the phases, the pace and the score."""

import pytest
from pytest import approx

from components import Boss, Brain, Health, events
from components.hazards import Emitters
from components.requests import Attacker, Hit, Hits
from components.run import Ledger
from components.scene import ShotRow
from components.units import ENEMY_TEAM, PARTY_TEAM, TICK_RATE, ticks
from systems.weapons.hazards import burst
from tests.systems.staging import define, fight, lost

AT = (20.5, 8.5)


def target(arena, **boss):
    """A boss of 300 points that does nothing."""
    define(arena, "target", "effigy", Health(points=300), Boss(**boss))
    return arena.spawn("target", AT)


def strike(arena, boss, damage):
    by = Attacker(archetype="knight", seat=0, team=PARTY_TEAM)
    arena.state[Hits].append(Hit(target=boss, by=by, means="shot", at=AT, damage=damage))
    return arena.step()


def seconds_to_kill(arena, boss, damage_a_second):
    while not arena.match.summary().bosses:
        strike(arena, boss, damage_a_second / TICK_RATE)
    return arena.match.summary().bosses[0].ticks / TICK_RATE


def test_a_boss_cannot_be_hurt_and_does_not_attack_during_its_entrance(arena):
    boss = arena.spawn("tide_warden", AT)

    happened = [event for _ in range(ticks(3) - 1) for event in strike(arena, boss, 10)]

    assert lost(arena, boss) == 0
    assert not [event for event in happened if isinstance(event, events.ShotFired | events.Telegraphed)]
    assert arena.scene.hud.boss.entrance == approx(1, abs=0.01)
    strike(arena, boss, 10)
    assert lost(arena, boss) > 0


def test_an_entrance_shorter_than_a_tick_is_over_at_once(arena):
    target(arena, entrance=0.005)

    arena.step()

    assert arena.scene.hud.boss.entrance == 1


def test_no_amount_of_damage_skips_a_phase(arena):
    boss, bars = target(arena, phases=3), set()

    while not arena.seen(events.Died):
        strike(arena, boss, 1_000_000)
        bars.add(arena.scene.hud.boss and round(arena.scene.hud.boss.health, 2))

    assert bars == {0.67, 0.33, None}
    assert [event.phase for event in arena.seen(events.PhaseBegan)][-2:] == [2, 3]
    assert arena.match.summary().bosses == (("target", 2 * (ticks(2) + 1) + 1),)


def test_a_change_of_phase_breaks_off_the_attack_and_clears_the_air(arena):
    arena.match.debug.set_invulnerable(True)
    boss = arena.spawn("tide_warden", AT)
    arena.until(events.ShotFired)
    arena.get(boss, Health).points = arena.get(boss, Health).full * 2 / 3 + 0.1

    strike(arena, boss, 5)
    arena.step(ticks=ticks(1.9))

    assert arena.scene.hud.boss.phase == 2
    assert not arena.scene.shots.table[ShotRow.HOSTILE].any()
    assert arena.get(boss, Brain).running == {}


@pytest.mark.parametrize(("damage_a_second", "seconds"), [(30, 20), (100, 13), (1_000_000, 10)])
def test_a_phase_takes_its_least_time_on_top_of_what_the_damage_alone_would(arena, damage_a_second, seconds):
    boss = target(arena, phase_seconds=10.0)

    assert seconds - 2.1 <= seconds_to_kill(arena, boss, damage_a_second) <= seconds


def test_a_boss_with_no_phases_takes_hits_in_full(arena):
    boss = target(arena)

    strike(arena, boss, 299)

    assert lost(arena, boss) == 299


def test_wounds_score_by_the_fiftieth_of_the_bar_and_raise_the_multiplier(arena):
    boss = target(arena)

    for _ in range(13):
        strike(arena, boss, 1)

    assert [(entry.source, entry.points, entry.kill) for entry in arena.state[Ledger].entries] == [
        ("target", 50, False),
        ("target", 55, False),
    ]


def test_health_that_a_boss_regains_does_not_score_again(arena):
    boss = target(arena)
    strike(arena, boss, 31)
    arena.get(boss, Health).points = 300

    for _ in range(3):
        strike(arena, boss, 10)
        assert arena.state[Ledger].totals[0] == 250
    strike(arena, boss, 1)

    assert arena.state[Ledger].totals[0] == 250


def test_wounding_a_boss_keeps_the_multiplier_from_draining(arena):
    define(arena, "target", "effigy", Health(points=300), Boss())
    arena.open(zones=(fight({"target": 1}),))
    boss = arena.until(events.Arrived).body
    strike(arena, boss, 31)
    raised = arena.scene.seats[0].multiplier

    for _ in range(3):
        arena.step(ticks=ticks(2))
        strike(arena, boss, 0.1)
    kept = arena.scene.seats[0].multiplier
    arena.step(ticks=ticks(4))

    assert raised == kept > arena.scene.seats[0].multiplier


def test_a_change_of_phase_cancels_the_enemies_waiting_bursts_but_not_the_partys(arena):
    boss = target(arena, phases=2)
    for team in PARTY_TEAM, ENEMY_TEAM:
        burst(arena.state, "lance", Attacker(archetype="effigy", team=team), (5.5, 5.5), (1, 0), warning=60)

    strike(arena, boss, 150)

    assert [each.by.team for each in arena.state[Emitters]] == [PARTY_TEAM]
