"""The eight enemies that fire patterns: the question that each asks, and what they all have in common."""

from itertools import pairwise
from math import dist

import pytest
from pytest import approx

from components import Health, Motion, Weapon, events
from components.board import Sky
from components.definitions import Difficulty
from game.content.words import tables
from game.testing.arena import move
from tests.systems.staging import (
    DASH,
    MIDDLE,
    actor,
    angle_to,
    dummy,
    fight,
    floor,
    kill_enemies,
    lost,
    marks,
    of,
    shots,
    slay,
    ticks_until,
    watch,
)

EIGHT = ["gyrestar", "veilray", "angler", "kilnback", "thornsower", "rimebell", "moray", "anointer"]
AHEAD = (16.5, 8.5)
SKIES = pytest.mark.parametrize("eclipse", [False, True], ids=["sun", "eclipse"])


def face(arena, name, *, eclipse=False, mortal=False, at=AHEAD, **level):
    """Open the arena with an enemy that cannot walk, six tiles to the right of the knight."""
    arena.open(start=MIDDLE, **level).state[Sky].eclipse = eclipse
    arena.match.debug.set_invulnerable(not mortal)
    return arena.spawn(name, at, Motion(speed=0))


def survives(arena, ticks, *commands):
    knight = arena.knight()
    arena.step(*commands, ticks=ticks)
    return arena.is_alive(knight)


@SKIES
@pytest.mark.parametrize("name", [*EIGHT, "rimelet"])
def test_it_warns_and_then_fires_the_slow_pattern_of_its_sky(arena, name, eclipse):
    enemy = face(arena, name, eclipse=eclipse)
    arena.until(events.Telegraphed)

    assert ticks_until(arena, events.ShotFired) >= 24
    fired = [slot for slot, state in arena.get(enemy, Weapon).armed.items() if state.volleys_fired]
    assert fired == ["eclipse" if eclipse else "sun"]
    arena.step(ticks=90)
    assert 0 < max(shot.speed for shot in shots(arena)) <= 5


@pytest.mark.parametrize("name", EIGHT)
def test_a_knight_who_stands_still_is_killed_and_told_by_what(arena, name):
    arena.open(start=MIDDLE).spawn(name, AHEAD)

    assert arena.until(events.Died, limit=600).cause == name
    assert name in tables()["archetypes"]


@pytest.mark.parametrize("first_eclipse", [False, True])
def test_a_change_of_sky_does_not_start_one_pattern_on_top_of_another(arena, first_eclipse):
    slots = arena.get(face(arena, "veilray", eclipse=first_eclipse), Weapon).armed
    arena.until(events.ShotFired)
    arena.state[Sky].eclipse = not first_eclipse

    firing = watch(arena, 260, lambda: tuple(name for name, slot in slots.items() if slot.volleys_left))

    assert set(firing) == {("sun",), ("eclipse",), ()}


def test_a_gyrestar_fires_five_arms_that_turn(arena):
    face(arena, "gyrestar")
    arena.until(events.ShotFired)
    arena.step(ticks=95)

    angles = [shot.angle for shot in shots(arena)]

    assert len(angles) == 50
    assert [(b - a) % 360 for a, b in pairwise(angles[:5])] == approx([72] * 4, abs=0.1)
    assert [(a - b) % 360 for a, b in pairwise(angles[::5])] == approx([7] * 9, abs=0.1)


@pytest.mark.parametrize(
    ("first", "second", "lives"), [(-2.2, 2.2, True), (-2.2, -2.2, False), (0, 0, False)]
)
def test_a_veilrays_walls_are_passed_by_one_gap_and_then_the_other(arena, first, second, lives):
    face(arena, "veilray", mortal=True)
    arena.until(events.ShotFired)
    knight = arena.knight(at=(MIDDLE[0], MIDDLE[1] + first))
    if survives(arena, 115):
        arena.knight(at=(MIDDLE[0], MIDDLE[1] + second))
        arena.step(ticks=80)

    assert arena.is_alive(knight) == lives


def test_an_anglers_beam_is_shown_first_and_sweeps_forty_degrees_across_the_target(arena):
    face(arena, "angler")
    arena.until(events.ShotFired)
    assert ticks_until(arena, events.HazardBegan) == 60

    angles = watch(arena, 101, lambda: angle_to((0, 0), arena.scene.hazards[0].direction) % 360)

    assert (angles[0], angles[-1]) == approx((160, 200), abs=1)


@pytest.mark.parametrize("answer", ["step behind the line", "kill it"])
def test_an_anglers_beam_can_be_answered(arena, answer):
    angler = face(arena, "angler", mortal=True)
    arena.until(events.ShotFired)
    arena.step(ticks=12)
    if answer == "kill it":
        slay(arena, angler)
    else:
        arena.step(move(0.5, 0.87), ticks=36)

    assert survives(arena, 110)


def test_a_kilnbacks_shells_fall_where_the_knight_stood_even_behind_a_wall(arena):
    face(arena, "kilnback", rows=floor(("#", 12, 1, 1, 6)))
    arena.until(events.ShotFired)
    arena.knight(at=(10.5, 3.5))

    landed = [each.at for each in of(arena.step(ticks=160), events.HazardBegan) if each.kind == "lob"]

    assert landed == [approx(MIDDLE), approx((10.5, 3.5)), approx((10.5, 3.5))]


@pytest.mark.parametrize("dashes", [False, True])
def test_a_kilnbacks_fire_kills_in_three_seconds_unless_the_knight_dashes(arena, dashes):
    kilnback = face(arena, "kilnback", mortal=True)
    arena.until(events.ShotFired)
    slay(arena, kilnback)
    arena.knight(at=(25.5, 8.5))
    arena.step(ticks=110)
    knight = arena.knight(at=MIDDLE)
    assert arena.until(events.Afflicted, limit=5).status == "kindled"
    if dashes:
        arena.knight(at=(25.5, 8.5))
        arena.step(DASH)

    assert survives(arena, 170)
    arena.step(ticks=15)
    assert arena.is_alive(knight) == dashes


def test_a_thornsower_lays_no_more_than_sixteen_thornpods(arena):
    arena.define("difficulties", frantic=Difficulty(attack_interval=0.05))
    arena.open(start=MIDDLE, difficulty="frantic").match.debug.set_invulnerable(True)
    arena.spawn("thornsower", AHEAD, Weapon(slots={"sun": "thornpod_burst", "eclipse": "thornpod_burst"}))

    arena.step(ticks=500)

    assert [each.archetype for each in arena.seen(events.Arrived)] == ["thornpod"] * 16


@pytest.mark.parametrize(("tiles", "seconds"), [(2, 0.7), (6, 3.2)])
def test_a_thornpod_bursts_once_when_a_knight_is_near_or_its_fuse_is_spent(arena, tiles, seconds):
    pod = face(arena, "thornpod", at=(MIDDLE[0] + tiles, MIDDLE[1]))

    assert ticks_until(arena, events.ShotFired) / 60 == approx(seconds, abs=0.25)
    arena.step(ticks=12)
    assert (len(shots(arena)), arena.is_alive(pod)) == (12, False)


@SKIES
def test_a_thornpod_rolls_only_in_eclipse_and_if_shot_neither_bursts_nor_pays(arena, eclipse):
    arena.open(start=MIDDLE).state[Sky].eclipse = eclipse
    pod = arena.spawn("thornpod", AHEAD)
    arena.step(ticks=60)

    assert (dist(arena.position(pod), MIDDLE) < 5.5) == eclipse
    slay(arena, pod)
    arena.step(ticks=60)
    assert (arena.is_alive(pod), shots(arena), arena.scene.seats[0].score) == (False, [], 0)


def test_a_wave_does_not_wait_for_thornpods(arena):
    arena.open(start=MIDDLE, zones=(fight({"thornsower": 1}, spawns=(AHEAD,)),))
    arena.match.debug.set_invulnerable(True)
    sower, pod = (arena.until(events.Arrived).body for _ in range(2))

    slay(arena, sower)

    arena.until(events.ZoneCleared, limit=70)
    arena.step(ticks=2)
    assert not arena.is_alive(pod)


def test_a_rimebells_frost_slows_a_knight_without_hurting_and_is_not_shown_as_danger(arena):
    face(arena, "rimebell", mortal=True, at=(19.5, 8.5))
    began = arena.until(events.HazardBegan)
    arena.step(ticks=2)

    assert (began.harmless, arena.scene.hazards[0].harmless) == (True, True)
    assert "chilled" in marks(arena, arena.knight())
    arena.step(move(0, 1), ticks=30)
    assert 2 < arena.position(arena.knight())[1] - MIDDLE[1] < 0.72 * 3.5


def test_a_kilnbacks_shell_and_fire_are_shown_as_danger(arena):
    face(arena, "kilnback")
    arena.step(ticks=140)

    assert {(each.kind, each.harmless) for each in arena.scene.hazards} == {("lob", False), ("ground", False)}


def test_a_rimebell_splits_in_three_and_its_wave_waits_for_them(arena):
    arena.open(start=MIDDLE, zones=(fight({"rimebell": 1}),)).match.debug.set_invulnerable(True)

    kill_enemies(arena)

    assert [each.archetype for each in arena.seen(events.Died)] == ["rimebell", *["rimelet"] * 3]


def test_a_moray_moves_only_while_hidden_and_is_up_for_longer_than_it_is_down(arena):
    arena.open(start=MIDDLE).match.debug.set_invulnerable(True)
    moray = arena.spawn("moray", (22.5, 8.5))
    arena.until(events.ShotFired)
    fired_from = arena.position(moray)
    up = ticks_until(arena, events.HidingChanged)
    assert arena.position(moray) == approx(fired_from)

    slay(arena, moray)
    down = ticks_until(arena, events.HidingChanged)

    assert lost(arena, moray) == 0
    assert dist(arena.position(moray), fired_from) > 2
    assert (down, up > down) == (96, True)
    slay(arena, moray)
    assert arena.until(events.Died, limit=2).body == moray


@SKIES
def test_an_anointer_heals_the_others_nearby_and_in_eclipse_shields_them(arena, eclipse):
    anointer = face(arena, "anointer", eclipse=eclipse)
    arena.step()
    near, far = dummy(arena, (20.5, 8.5)), dummy(arena, (26.5, 8.5))
    for body in anointer, near, far:
        arena.get(body, Health).points -= 6

    arena.until(events.Healed)
    arena.step(ticks=2)

    assert [lost(arena, body) for body in (anointer, near, far)] == [6, 2, 6]
    assert ("shielded" in actor(arena, near).marks) == eclipse
