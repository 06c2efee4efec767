"""The Tide Warden."""

import pytest
from pytest import approx

from components import Boss, Health, Weapon, events
from components.board import Sky
from game.testing.arena import move
from tests.systems.staging import actor, afflict, collect, fight, floor, hits_on, lost, of, part


def summon(arena, health=1.0, eclipse=False, **level):
    arena.open(floor(width=36, height=26), start=(17.5, 17.5), **level).match.debug.set_invulnerable(True)
    arena.state[Sky].eclipse = eclipse
    boss = arena.spawn("tide_warden", (17.5, 11.5))
    arena.get(boss, Health).points *= health
    arena.get(boss, Boss).phase, arena.get(boss, Boss).rests_until = {1: 1, 0.5: 2, 0.2: 3}[health], 0
    return boss


def test_the_boss_goes_through_three_phases_as_its_bar_falls(arena):
    health = arena.get(summon(arena), Health)
    bars = []

    for share in 1, 0.5, 0.2:
        health.points = health.full * share
        arena.step(ticks=10)
        bars.append(arena.scene.hud.boss[:3])

    assert bars == [("tide_warden", 1, 1), ("tide_warden", 0.5, 2), ("tide_warden", approx(0.2), 3)]


def test_the_drawn_weak_points_take_more_damage_than_the_shell(arena):
    boss = summon(arena)
    arena.step()
    drawn = actor(arena, boss)
    for x, y, _ in (0, 0, 0), *drawn.weak_points:
        arena.friendly_shot((drawn.x + 1.2 * x, drawn.y + 1.2 * y))

    arena.step()

    shell, *weak = hits_on(arena, boss)
    assert len(weak) == len(drawn.weak_points) >= 2
    assert all(hit.weak_point and hit.damage > shell.damage for hit in weak)


@pytest.mark.parametrize("eclipse", [False, True])
def test_the_last_phase_fills_the_room_with_several_hundred_bullets(arena, eclipse):
    summon(arena, 0.2, eclipse)

    assert any(arena.match.step().shots.ids.size >= 200 for _ in range(1100))


@pytest.mark.parametrize("health", [1, 0.5, 0.2])
def test_each_phase_opens_with_another_pattern_in_eclipse(arena, health):
    def opening(eclipse):
        weapon = arena.get(summon(arena, health, eclipse), Weapon)
        arena.until(events.ShotFired)
        arena.step(ticks=20)
        return [name for name, slot in weapon.armed.items() if slot.volleys_left]

    assert opening(False) != opening(True)


def test_an_enhanced_dash_only_wounds_the_boss_once(arena):
    boss = summon(arena)
    arena.knight(at=(15.5, 11.5))
    collect(arena, "enhanced_dash")

    arena.step(move(1, 0, dash=True))
    arena.step(ticks=12)

    assert lost(arena, boss) == approx(part(arena, "tide_warden", Boss).dash_wound)


def test_the_boss_cannot_be_stunned(arena):
    assert not of(afflict(arena, summon(arena), "stunned"), events.Afflicted)


def test_a_larger_party_meets_one_tougher_boss(arena):
    arena.open(players=3, difficulty="hard", zones=(fight({"tide_warden": 1}),))

    boss = arena.until(events.Arrived).body

    scale = 1 + 2 * part(arena, "tide_warden", Boss).health_per_seat
    assert arena.get(boss, Health).points == approx(part(arena, "tide_warden", Health).points * scale)
    assert len(arena.seen(events.ArrivalBegan)) == 1
