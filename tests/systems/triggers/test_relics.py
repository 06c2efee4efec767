"""Relics do what their texts say. `test_relic_effects.py` has those that fit in a table."""

from collections import Counter

import pytest

from components import Health, Motion, events
from components.requests import RelicGrants
from components.units import NO_SEAT
from game.testing.arena import aim, move
from tests.systems.staging import (
    DASH,
    FIRE,
    MIDDLE,
    dummy,
    fight,
    floor,
    hits_on,
    kill_enemies,
    knight_dies,
    lost,
    marks,
    of,
    part,
    shots,
    slay,
    watch,
)


def holding(arena, relic, rows=None, **level):
    arena.open(rows or floor(), start=MIDDLE, **level).state[RelicGrants].append((NO_SEAT, relic))
    arena.step(ticks=2)
    assert [each.name for each in arena.scene.seats[0].relics] == [relic]
    return arena.knight()


def test_twin_wick_gives_every_knight_a_second_dash_that_outlives_the_body(arena):
    holding(arena, "twin_wick", players=2)
    knight_dies(arena)
    arena.until(events.Respawned)
    arena.step(ticks=2)

    happened = arena.step(DASH, DASH, ticks=25)

    assert Counter(each.seat for each in of(happened, events.Dashed)) == {0: 2, 1: 2}


def test_comet_tail_burns_what_a_dash_leaves_behind(arena):
    holding(arena, "comet_tail")
    enemy = dummy(arena, (9.5, 8.5))

    arena.step(move(1, 0, dash=True), ticks=3)

    assert "burning" in marks(arena, enemy)


@pytest.mark.parametrize(("width", "survives"), [(3, True), (12, False)])
def test_heron_boots_run_on_water_only_for_a_moment(arena, width, survives):
    knight = holding(arena, "heron_boots", floor(("~", 12, 1, width, 15)))

    arena.step(move(1, 0), ticks=130)

    assert arena.is_alive(knight) == survives


@pytest.mark.parametrize("someone_dies", [False, True])
def test_pearl_ward_shields_the_party_for_a_room_cleared_without_a_death(arena, someone_dies):
    holding(arena, "pearl_ward", players=2, zones=(fight(1),))
    if someone_dies:
        knight_dies(arena, 1)

    kill_enemies(arena)
    arena.step()

    assert [seat.shield for seat in arena.scene.seats] == [not someone_dies] * 2


def test_mirror_shard_bounces_a_shot_once(arena):
    holding(arena, "mirror_shard", floor(("#", 8, 1, 1, 15), ("#", 13, 1, 1, 15)))

    arena.step(FIRE)
    arena.step(ticks=40)

    assert [each.bounced for each in arena.seen(events.ShotStopped)] == [True, False]


def test_powder_keg_explodes_about_one_kill_in_three_and_hurts_the_neighbours(arena):
    holding(arena, "powder_keg")
    neighbour = dummy(arena, (21, 8))

    for _ in range(90):
        slay(arena, arena.spawn("effigy", (20, 8)))
        arena.step()

    assert 18 <= len(hits_on(arena, neighbour)) <= 42


@pytest.mark.parametrize("through_a_shot", [False, True])
def test_frost_bell_chills_on_a_dash_through_an_attack(arena, through_a_shot):
    holding(arena, "frost_bell")
    enemy = dummy(arena, (12.5, 11))
    arena.hostile_shot((12.5, 8.5 if through_a_shot else 3))

    arena.step(move(1, 0, dash=True), ticks=12)

    assert ("chilled" in marks(arena, enemy)) == through_a_shot


def test_lodestone_bends_shots_and_draws_only_embers_from_afar(arena):
    holding(arena, "lodestone")
    dummy(arena, (18, 11))
    arena.spawn("ember", (10.5, 5))
    arena.spawn("shield", (10.5, 5))

    arena.step(FIRE, ticks=8)

    assert shots(arena)[0].angle > 1
    assert [each.archetype for each in arena.seen(events.Collected)] == ["ember"]


@pytest.mark.parametrize("by_melee", [False, True])
def test_blood_moon_empowers_for_a_melee_kill(arena, by_melee):
    knight = holding(arena, "blood_moon", melee=True)
    arena.spawn("effigy", (12, 8.5), Health(points=0.1))

    arena.step(aim(1, 0, melee=by_melee, fire=not by_melee))
    arena.step(ticks=12)

    assert arena.seen(events.Died)
    assert ("empowered" in marks(arena, knight)) == by_melee


def test_fan_of_sparks_makes_every_third_shot_a_fan(arena):
    holding(arena, "fan_of_sparks")

    counts = [arena.until(events.ShotFired, FIRE).count for _ in range(6)]

    assert counts == [1, 1, 3, 1, 1, 3]


def test_gamblers_die_casts_a_card_for_each_wave_cleared(arena):
    holding(arena, "gamblers_die", zones=(fight(1, 1),))

    kill_enemies(arena, until=events.WaveCleared)
    arena.step()

    (buff,) = arena.scene.seats[0].buffs
    assert buff.name in arena.content.cards


def test_funeral_pyre_burns_all_around_a_knight_who_is_put_out(arena):
    holding(arena, "funeral_pyre")
    enemy = dummy(arena, (14, 8.5))

    knight_dies(arena)
    arena.step()

    assert lost(arena, enemy) > 0
    assert "burning" in marks(arena, enemy)


def test_slipstream_runs_faster_and_makes_every_dash_lethal(arena):
    knight = holding(arena, "slipstream")
    enemy = dummy(arena, (14, 8.5))

    xs = watch(arena, 8, lambda: arena.position(knight)[0], move(1, 0))
    arena.step(move(1, 0, dash=True), ticks=10)

    assert (xs[-1] - xs[-2]) * 60 > 1.01 * part(arena, "knight", Motion).speed
    assert not arena.is_alive(enemy)


def test_long_lance_shots_fly_faster_and_pierce_one_foe(arena):
    holding(arena, "long_lance")
    row = [dummy(arena, (x, 8.5)) for x in (14, 16, 18)]

    arena.step(FIRE)
    speed = shots(arena)[0].speed
    arena.step(ticks=30)

    assert speed > 1.01 * arena.content.weapons["lance"].spawner.projectile.speed
    assert [len(hits_on(arena, each)) for each in row] == [1, 1, 0]
