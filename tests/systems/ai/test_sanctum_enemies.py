"""The Shardcaster, the Ramfish, the Bulwark and the Chanter, and what Eclipse does to every enemy."""

from dataclasses import replace
from itertools import pairwise

import pytest
from pytest import approx

from components import Boss, Brain, Dash, EncounterMember, Health, Motion, Targeting, Team, events
from components.board import Sky
from components.units import ticks
from game.testing.arena import aim, move
from systems.bodies.archetypes import component_of
from systems.physics import geometry
from tests.systems.staging import (
    MIDDLE,
    actor,
    fight,
    floor,
    hits_on,
    lost,
    marks,
    play,
    slay,
    ticks_until,
    watch,
)


def test_a_shardcaster_throws_its_visible_shards_one_by_one_and_hides_to_regrow_them(arena):
    arena.open(floor(("#", 18, 11, 2, 3), ("#", 18, 3, 2, 3)), start=MIDDLE).match.debug.set_invulnerable(
        True
    )
    caster = arena.spawn("shardcaster", (18.5, 8.5))

    frames = watch(arena, 620, lambda: (actor(arena, caster).ammo, arena.get(caster, Targeting).in_sight))

    full = frames[0][0]
    ammo = [now for (last, _), (now, _) in pairwise(frames) if now != last]
    assert ammo[: 2 * full] == [*range(full - 1, -1, -1), *range(1, full + 1)]
    assert {shot.count for shot in arena.seen(events.ShotFired)} == {1}
    emptied = [left for left, _ in frames].index(0)
    assert not any(in_sight for _, in_sight in frames[emptied + 150 : emptied + 220])


@pytest.mark.parametrize("sidesteps", [False, True])
def test_a_ramfish_charges_down_the_lane_that_it_showed(arena, sidesteps):
    knight = arena.open(start=MIDDLE).knight()
    ramfish = arena.spawn("ramfish", (16.5, 8.5))
    arena.until(events.Telegraphed)
    (lane,) = arena.scene.telegraphs

    arena.step(move(0, sidesteps), ticks=15)
    arena.step(ticks=arena.get(ramfish, Dash).ends_at - arena.match.tick - 1)

    assert arena.position(ramfish) == approx((lane.x - lane.length, 8.5), abs=0.05)
    assert arena.is_alive(knight) == sidesteps


def test_a_charging_ramfish_can_be_shot(arena):
    ramfish = arena.open(start=MIDDLE).spawn("ramfish", (17.5, 8.5))
    arena.until(events.Dashed)
    slay(arena, ramfish)

    assert arena.until(events.Died, limit=1).body == ramfish


def test_a_bulwark_shrugs_off_shots_from_the_front_and_must_be_flanked(arena):
    bulwark = arena.open(start=(10.5, 14.5)).spawn("bulwark", (10.5, 8.5), Health(points=99), Motion(speed=0))
    arena.step(aim(0, -1, fire=True), ticks=60)
    arena.step(ticks=20)
    assert {hit.outcome for hit in hits_on(arena, bulwark)} == {"absorbed"}

    arena.knight(at=(10.5, 5.5))
    arena.step(aim(0, 1, fire=True), ticks=12)

    assert (hits_on(arena, bulwark)[-1].outcome, hits_on(arena, bulwark)[-1].weak_point) == ("landed", True)


@pytest.mark.parametrize("means", ["cleave", "blast"])
def test_an_attack_from_the_front_does_not_reach_a_bulwarks_tail(arena, means):
    arena.open(start=(10.5, 10), melee=True, cards=True)
    bulwark = arena.spawn("bulwark", (10.5, 8.5), Health(points=99), Motion(speed=0))
    play(arena, "exploding")

    arena.step(aim(0, -1, melee=means == "cleave", fire=means == "blast"), ticks=30)

    assert lost(arena, bulwark) > 0
    assert not any(hit.weak_point for hit in hits_on(arena, bulwark))


def test_a_chanter_summons_crawlers_with_a_warning_and_they_hold_its_zone(arena):
    arena.open(start=MIDDLE, zones=(fight({"chanter": 1}),))
    chanter = arena.until(events.Arrived).body
    arena.until(events.ArrivalBegan)
    slay(arena, chanter)

    called = arena.until(events.Arrived)

    assert called.archetype == "crawler"
    assert arena.get(called.body, EncounterMember).zone == "hall"
    assert not arena.seen(events.ZoneCleared)


def test_in_eclipse_a_chanter_empowers_its_allies_instead(arena):
    arena.open(start=MIDDLE).state[Sky].eclipse = True
    arena.spawn("chanter", (19.5, 8.5))
    ally = arena.spawn("mollusk", (18.5, 5.5))

    arena.step(ticks=60)

    assert "empowered" in marks(arena, ally)
    assert not arena.seen(events.ArrivalBegan)


def test_the_cycle_turns_with_a_warning_before_each_change(arena):
    arena.open(cycle=5)
    warning = ticks(arena.content.rules.sky_warning)

    for eclipse in True, False:
        assert ticks_until(arena, events.SkyWarned) == 300 - warning
        assert arena.scene.hud.sky == (not eclipse, approx(1 - warning / 300), True)
        assert ticks_until(arena, events.SkyChanged) == warning
        assert arena.scene.hud.sky == (eclipse, 0, False)


def test_a_level_has_no_cycle_unless_it_opts_in(arena):
    arena.step()

    assert arena.scene.hud.sky is None


def test_every_enemy_but_the_descents_bosses_takes_other_branches_of_its_tree_in_eclipse(arena):
    def branches(name, eclipse):
        arena.open(start=MIDDLE).match.debug.set_invulnerable(True)
        arena.state[Sky].eclipse = eclipse
        boss = component_of(arena.content.archetypes[name], Boss)
        at_once = [replace(boss, entrance=0.0)] if boss else []
        brain = arena.get(arena.spawn(name, (18, 8.5), *at_once), Brain)
        return set().union(*watch(arena, 160, lambda: set(brain.running)))

    boards = arena.content.boards.values()
    descent_bosses = {name for board in boards for name in (board.guardian, board.boss)}
    thinkers = [
        name
        for name, each in arena.content.archetypes.items()
        if component_of(each, Brain) and component_of(each, Team).hostile and name not in descent_bosses
    ]

    assert "tide_warden" in thinkers
    assert len(thinkers) >= 9
    assert [name for name in thinkers if branches(name, False) == branches(name, True)] == []


@pytest.mark.parametrize("mark", "#~")
def test_a_charge_that_meets_a_wall_or_the_shore_at_a_slant_stays_in_the_lane_that_it_showed(arena, mark):
    arena.open(floor((mark, 1, 9, 28, 2)), start=MIDDLE)
    ramfish = arena.spawn("ramfish", (13.5, 6))
    arena.until(events.Telegraphed)
    (lane,) = arena.scene.telegraphs
    start = lane.x, lane.y
    end = geometry.ahead(start, lane.direction, lane.length)
    arena.knight(at=(7.5, 8.5))

    path = watch(arena, arena.get(ramfish, Dash).ends_at - arena.match.tick, lambda: arena.position(ramfish))

    assert max(geometry.distance_to_segment(at, start, end) for at in path) < lane.radius
    assert not arena.seen(events.Died)


def test_the_skys_warning_names_the_sky_that_is_coming(arena):
    arena.open(cycle=arena.content.rules.sky_warning + 0.1)

    assert [arena.until(events.SkyWarned).eclipse for _ in range(2)] == [True, False]
