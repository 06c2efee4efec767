"""Encounters start, shut their barriers, and are cleared."""

from dataclasses import replace

import esper
import pytest
from pytest import approx

from components import Motion, events
from components.level import Barrier, Rect, Tide
from components.units import ticks
from game.testing.arena import move
from systems.physics import geometry
from tests.systems.staging import (
    IDLE,
    MIDDLE,
    dummy,
    fight,
    floor,
    kill_enemies,
    lost,
    of,
    shots,
    slay,
    watch,
)

WEST = fight(1, name="west", area=(1, 1, 13, 15), spawns=((9.5, 12.5),))
EAST = fight(1, name="east", area=(15, 1, 14, 15), order=1, goal=True)
GATE = Rect(14, 1, 1, 15)


def test_the_temple_is_three_zones_that_escalate_with_the_party_in_the_first(content):
    temple = content.levels["temple"]
    one, two, three = zones = sorted(temple.zones, key=lambda zone: zone.order)
    kinds = [{name for wave in zone.waves for name, _ in wave} for zone in zones]
    sizes = [sum(count for _, count in wave) for zone in zones for wave in zone.waves]

    assert geometry.contains(one.area, temple.start)
    assert any(geometry.contains(one.area, prop.at) for prop in temple.props)
    assert any(geometry.touches(two.area, tide.area) for tide in temple.tides)
    assert kinds[:2] == [{"crawler"}, {"crawler", "scorpion"}]
    assert kinds[2] >= {"scorpion", "mollusk"}
    assert sizes[-1] == max(sizes)
    assert three.goal
    assert not (temple.cards or temple.melee or temple.cycle)


def test_a_zone_does_not_start_until_its_predecessors_are_cleared(arena):
    arena.open(zones=(WEST, EAST), start=(20.5, 3.5))

    assert not of(arena.step(ticks=10), events.EncounterStarted)


def test_one_encounter_is_active_at_a_time(arena):
    arena.open(players=2, zones=(WEST, replace(EAST, order=0)))
    arena.knight(seat=1, at=(20.5, 3.5))
    arena.step()
    arena.knight(seat=1, at=(20.5, 3.5))

    arena.step(ticks=10)

    assert [each.zone for each in arena.seen(events.EncounterStarted)] == ["west"]


@pytest.mark.parametrize(
    "straggler_at", [(3.5, 3.5), (14.5, 8.5), (15.2, 3.5)], ids=["far", "under it", "touching it"]
)
def test_stragglers_are_brought_inside_as_the_barrier_shuts(arena, straggler_at):
    arena.open(players=2, zones=(EAST,), barriers=(Barrier(area=GATE),))
    arena.knight(at=(15.6, 8.5))
    straggler = arena.knight(seat=1, at=straggler_at)

    arena.step()

    assert arena.position(straggler)[0] >= 15.42
    assert arena.scene.fixtures[0].active


def test_a_straggler_brought_in_during_a_dash_is_not_carried_on_into_the_water(arena):
    arena.open(floor(("~", 18, 1, 4, 15)), players=2, zones=(EAST,), barriers=(Barrier(area=GATE),))
    arena.knight(at=(15.6, 8.5))

    arena.step(IDLE, move(1, 0, dash=True))
    arena.step(ticks=30)

    assert arena.scene.hud.lives == 5


def test_a_shut_barrier_stops_bodies_dashes_and_shots(arena):
    knight = arena.open(zones=(WEST,), barriers=(Barrier(area=GATE),), start=(12.5, 3.5)).knight()
    beyond = dummy(arena, (16.5, 3.5))

    arena.step(move(1, 0, dash=True, fire=True), ticks=60)

    assert arena.position(knight)[0] == approx(13.58)
    assert lost(arena, beyond) == 0


def test_a_barrier_opens_with_its_zone_and_shuts_again_behind_the_party(arena):
    arena.open(zones=(WEST, EAST), barriers=(Barrier(area=GATE, zone="west"),))
    shut = [arena.scene.fixtures[0].active]

    kill_enemies(arena)
    shut.append(arena.scene.fixtures[0].active)
    arena.until(events.EncounterStarted, move(1, 0))
    shut.append(arena.scene.fixtures[0].active)
    kill_enemies(arena)

    assert [*shut, arena.scene.fixtures[0].active] == [True, False, True, False]
    assert arena.match.result == "victory"


def test_a_zone_is_cleared_on_the_tick_of_its_last_death_and_hostile_shots_vanish(arena):
    slay(arena, arena.open(zones=(WEST,)).until(events.Arrived).body)
    arena.hostile_shot((5, 9))
    arena.friendly_shot((6, 9))

    assert of(arena.step(), events.ZoneCleared)
    assert [shot.hostile for shot in shots(arena)] == [False]


def test_a_zone_is_not_cleared_while_an_arrival_is_pending(arena):
    arena.open(zones=(fight(3),))

    assert len(of(kill_enemies(arena), events.Died)) == 3


def test_an_enemy_that_disappears_without_dying_cannot_stall_a_zone(arena):
    esper.delete_entity(arena.open(zones=(WEST,)).until(events.Arrived).body, immediate=True)

    assert of(arena.step(), events.ZoneCleared)


def test_a_zone_with_no_waves_cannot_stall(arena):
    assert of(arena.open(zones=(fight(),)).step(), events.ZoneCleared)


def test_a_member_of_one_encounter_never_counts_for_another(arena):
    arena.open(zones=(WEST, EAST))
    stranger = arena.spawn("effigy", (5, 9), zone="east")
    slay(arena, arena.until(events.Arrived).body)

    assert [each.zone for each in of(arena.step(), events.ZoneCleared)] == ["west"]
    assert arena.is_alive(stranger)


@pytest.mark.parametrize("offset", [0, 1.5, 2.5, 4.5])
def test_a_tide_always_gives_its_whole_warning_before_it_floods(arena, offset):
    arena.open(tides=(Tide(area=Rect(9, 7, 3, 3), period=5, offset=offset),))

    frames = watch(arena, 400, lambda: arena.scene.fixtures[0])

    floods = next(n for n, tide in enumerate(frames) if tide.active)
    warning = ticks(arena.content.rules.tide_warning)
    assert floods >= warning
    assert all(tide.warning for tide in frames[floods - warning : floods])


def test_a_tide_drowns_a_knight_and_pushes_an_enemy_ashore(arena):
    arena.open(tides=(Tide(area=Rect(8, 6, 5, 5), period=4),))
    arena.knight(at=(9, 7))
    enemy = arena.spawn("enemy", MIDDLE, Motion(speed=0))

    assert arena.until(events.Died).cause == "water"
    assert not geometry.contains(Rect(8, 6, 5, 5), arena.position(enemy))
