"""Any sensible mix of components works with no code of its own."""

from collections import Counter

import pytest

from components import (
    Dash,
    Drops,
    Health,
    Hurtboxes,
    Knockback,
    Look,
    Motion,
    Pickup,
    Shield,
    Splits,
    Team,
    Weapon,
    events,
)
from components.board import Sky
from tests.systems.staging import (
    FIRE,
    MIDDLE,
    define,
    fight,
    floor,
    hits_on,
    kill_enemies,
    lost,
    of,
    shots,
    slay,
    watch,
)

BODY = Look(sprite="crawler"), Team(), Hurtboxes(), Health(points=1)


def test_an_enemy_with_a_shield_absorbs_one_hit(arena):
    enemy = arena.bundle(MIDDLE, *BODY, Shield(protection=0))

    for _ in range(2):
        slay(arena, enemy)
        arena.step()

    assert [hit.outcome for hit in hits_on(arena, enemy)] == ["absorbed", "landed"]


@pytest.mark.parametrize("name", ["crawler", "scorpion", "mollusk", "shardcaster", "bulwark", "chanter"])
def test_any_walking_enemy_given_a_dash_dashes(arena, name):
    enemy = arena.open(start=MIDDLE).spawn(name, (18, 8.5), Dash())
    arena.match.debug.set_invulnerable(True)

    assert arena.until(events.Dashed, limit=400).body == enemy


@pytest.mark.parametrize("name", ["crawler", "bulwark", "ramfish"])
def test_an_enemy_given_a_weapon_shoots(arena, name):
    enemy = arena.open(start=MIDDLE).spawn(name, (20, 8.5), Weapon(slots={"main": "sting"}))
    arena.match.debug.set_invulnerable(True)
    arena.state[Sky].eclipse = name == "bulwark"

    assert arena.until(events.ShotFired, limit=400).body == enemy


def test_a_fixed_turret_shoots_and_is_never_moved(arena):
    arena.open(start=MIDDLE)
    turret = arena.spawn("scorpion", (18, 8), without=(Motion, Knockback))
    arena.friendly_shot((18, 8), knockback=50)

    assert arena.until(events.Died).cause == "scorpion"
    assert arena.position(turret) == (18, 8)


def test_an_enemy_with_two_weapons_fires_both(arena):
    arena.open(start=MIDDLE).match.debug.set_invulnerable(True)
    arena.spawn("scorpion", (18, 8), Weapon(slots={"tail": "sting", "shell": "ring"}))

    assert {shot.count for shot in of(arena.step(ticks=200), events.ShotFired)} == {1, 8}


def test_offspring_join_the_encounter_down_the_generations(arena):
    define(arena, "mother", "effigy", Splits(into="effigy", count=3))
    define(arena, "grandmother", "effigy", Splits(into="mother", count=2))
    arena.open(zones=(fight({"grandmother": 1}),))

    happened = kill_enemies(arena)

    assert Counter(each.archetype for each in of(happened, events.Died)) == {
        "grandmother": 1,
        "mother": 2,
        "effigy": 6,
    }


def test_offspring_stay_on_their_parents_side_of_a_wall(arena):
    arena.open(floor(("#", 12, 1, 1, 15), ("~", 1, 9, 11, 7)))
    slay(arena, arena.bundle((11.7, 8.7), *BODY, Splits(into="crawler", count=8)))

    born = of(arena.step(), events.Arrived)

    assert len(born) == 8
    assert all(each.at[0] < 12 and each.at[1] < 9 for each in born)


def test_a_dropped_pickup_holds_no_zone_and_is_collected_once_for_good(arena):
    define(arena, "carrier", "effigy", Drops(archetype="shield"))
    arena.open(zones=(fight({"carrier": 1}),))
    drop = of(kill_enemies(arena), events.Arrived)[-1]
    arena.knight(at=drop.at)

    arena.step()

    assert arena.scene.seats[0].shield == 1
    assert not arena.is_alive(drop.body)


@pytest.mark.parametrize(("weapon", "count"), [("ring", 8), ("shards", 5), ("warden_spiral", 5)])
def test_a_pickup_can_grant_any_weapon_and_its_shots_are_friendly(arena, weapon, count):
    arena.knight(at=MIDDLE)
    arena.bundle(MIDDLE, Look(sprite="power_shot"), Pickup(weapon=weapon, duration=5))
    arena.step()

    arena.until(events.ShotFired, FIRE, limit=70)

    assert [shot.hostile for shot in shots(arena)] == [False] * count


def test_two_bodies_of_one_archetype_share_no_state(arena):
    hurt, spared = (arena.spawn("crawler", at) for at in ((20, 4), (20, 12)))
    arena.friendly_shot((20, 4))

    arena.step()

    assert (lost(arena, hurt), lost(arena, spared), lost(arena, arena.spawn("crawler", (9, 9)))) == (1, 0, 0)


def test_arrivals_wait_while_the_world_is_full(arena, monkeypatch):
    monkeypatch.setattr("systems.spawning.arrivals.MAX_ENTITIES", 6)
    define(arena, "mother", "effigy", Splits(into="effigy", count=12))
    arena.open(zones=(fight({"mother": 1}),))
    slay(arena, arena.until(events.Arrived).body)

    assert max(watch(arena, 5, lambda: len(arena.scene.actors))) == 6
    assert len(of(kill_enemies(arena), events.Died)) == 12
