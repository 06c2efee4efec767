"""Elites: bundles from `elites/` laid over an enemy, and the waves that ask for them."""

from itertools import pairwise

import pytest
from pytest import approx

from components import Elite, Health, Hurtboxes, Knockback, Motion, Triggers, Weapon, events
from components.definitions import Archetype
from game.content import load
from tests.systems.staging import MIDDLE, actor, afflict, fight, kill_enemies, lost, marks, part, slay

ELITES = load().content.elites
FAR = (17.5, 8.5)


@pytest.mark.parametrize("name", ELITES)
def test_an_elite_is_marked_scaled_and_still_one_of_its_kind(arena, name):
    elite = next(each for each in ELITES[name].components if isinstance(each, Elite))
    plain, strong = arena.spawn("scorpion", (20.5, 4.5)), arena.spawn(f"scorpion+{name}", FAR)
    arena.step()

    shown = actor(arena, strong)
    assert (shown.archetype, shown.badge.sprite, shown.badge.tint) == ("scorpion", elite.badge, elite.colour)
    assert actor(arena, plain).badge is None
    assert (shown.health, shown.look.scale) == (1, elite.size)
    assert shown.radius == approx(actor(arena, plain).radius * elite.size)
    assert arena.get(strong, Health).points == arena.get(plain, Health).points * elite.health
    assert arena.get(strong, Motion).speed == approx(arena.get(plain, Motion).speed * elite.speed)


def test_every_elite_has_its_own_badge_and_colour():
    marks = [part for each in ELITES.values() for part in each.components if isinstance(part, Elite)]
    assert len({each.badge for each in marks}) == len({each.colour for each in marks}) == len(ELITES)


def test_spawning_an_elite_leaves_the_archetype_as_it_was(arena):
    before = repr(arena.content.archetypes["scorpion"])
    first, second = (arena.spawn("scorpion+giant", FAR) for _ in range(2))

    assert repr(arena.content.archetypes["scorpion"]) == before
    assert arena.get(first, Hurtboxes) == arena.get(second, Hurtboxes)


def test_a_swift_elite_waits_less_between_shots_on_top_of_the_difficulty(arena):
    def wait_of(name):
        arena.open(start=MIDDLE, difficulty="easy").match.debug.set_invulnerable(True)
        arena.spawn(name, FAR, without=[Motion, Knockback])
        arena.until(events.ShotFired)
        fired = arena.match.tick
        arena.until(events.Telegraphed)
        return arena.match.tick - fired

    assert wait_of("scorpion+swift") / wait_of("scorpion") == approx(0.65, abs=0.05)


def test_an_elite_pays_a_greater_bounty(arena):
    arena.open(start=MIDDLE)
    slay(arena, arena.spawn("scorpion+swift", FAR))
    arena.step(ticks=2)

    assert arena.scene.seats[0].score == 300


def test_a_warded_elite_absorbs_six_hits_takes_no_status_and_drops_a_shield(arena):
    arena.open(start=MIDDLE)
    warded = arena.spawn("effigy+warded", FAR, Health(points=10))
    afflict(arena, warded, "chilled")
    for _ in range(7):
        arena.friendly_shot(at=FAR, range=0.001)
        arena.step(ticks=2)

    assert (lost(arena, warded), marks(arena, warded)) == (1, ())
    slay(arena, warded)
    assert arena.until(events.Arrived).archetype == "shield"


def test_an_armoured_elite_is_hurt_only_from_behind(arena):
    arena.open(start=MIDDLE).match.debug.set_invulnerable(True)
    armoured = arena.spawn("mollusk+armoured", FAR, without=[Motion, Knockback])
    arena.step(ticks=150)
    losses = [0]
    for side in (-1, 1):
        arena.friendly_shot(at=(FAR[0] + side, FAR[1]), direction=(-side, 0.0), speed=20)
        arena.step(ticks=5)
        losses.append(lost(arena, armoured))

    assert [after - before for before, after in pairwise(losses)] == [0, 1]


def test_a_wave_waits_for_an_elite_and_its_brood(arena):
    arena.open(start=MIDDLE, zones=(fight({"scorpion+brooding": 1}),)).match.debug.set_invulnerable(True)

    kill_enemies(arena)

    assert [each.archetype for each in arena.seen(events.Died)] == ["scorpion", *["crawler"] * 3]


def test_an_elites_weapons_and_triggers_are_added_to_the_bodys_own(arena):
    body = Archetype("body", (part(arena, "scorpion", Weapon), Triggers(names=("a", "b"))))
    arena.define("archetypes", body=body)
    extras = Weapon(slots={"second": "ring"}), Triggers(names=("b", "c"))
    arena.define("elites", armed=Archetype("armed", extras))

    weapon, triggers = arena.content.enemies["body+armed"].components

    assert (weapon.slots, triggers.names) == ({"main": "sting", "second": "ring"}, ("a", "b", "c"))


def test_an_elite_that_adds_a_weapon_keeps_the_bodys_swaps(arena):
    arena.define(
        "archetypes", body=Archetype("body", (Weapon(slots={"main": "sting"}, swaps={"ring": "sting"}),))
    )
    arena.define("elites", armed=Archetype("armed", (Weapon(slots={"second": "ring"}),)))

    (weapon,) = arena.content.enemies["body+armed"].components

    assert weapon.swaps == {"ring": "sting"}
