"""Every hit passes the same ordered defences and has one outcome."""

import dataclasses
from math import cos, radians, sin

import esper
import pytest

from components import (
    Command,
    Guard,
    Health,
    Hurtbox,
    Hurtboxes,
    Protection,
    Shield,
    events,
)
from components.requests import Attacker, Heals, Hit, Hits
from components.units import ticks
from systems.damage import defences
from tests.systems.staging import (
    MIDDLE,
    afflict,
    collect,
    dummy,
    hits_on,
    knight_dies,
    lost,
    part,
    shots,
    slay,
)


def outcomes(arena, body):
    return [(hit.outcome, hit.defence) for hit in hits_on(arena, body)]


def test_one_hit_puts_a_knight_out(arena):
    knight = arena.knight()

    knight_dies(arena)

    assert part(arena, "knight", Health).points == 1
    assert outcomes(arena, knight) == [("landed", "")]
    assert not arena.is_alive(knight)


@pytest.mark.parametrize("defence", ["dash", "protection"])
def test_an_ignored_shot_flies_on_and_spends_no_shield(arena, defence):
    knight = arena.knight(at=MIDDLE)
    collect(arena, "shield")
    arena.get(knight, Protection).until = 99 if defence == "protection" else 0
    arena.hostile_shot(at=MIDDLE, radius=0.5)

    arena.step(Command(dash=defence == "dash"))

    assert outcomes(arena, knight) == [("ignored", defence)]
    assert (arena.scene.seats[0].shield, len(shots(arena))) == (1, 1)


def test_one_volley_does_not_take_both_shield_and_life(arena):
    knight = arena.knight(at=MIDDLE)
    collect(arena, "shield")
    for _ in range(3):
        arena.hostile_shot(at=MIDDLE)

    arena.step()

    assert outcomes(arena, knight) == [("absorbed", "shield"), *[("ignored", "protection")] * 2]
    assert (arena.scene.seats[0].shield, len(shots(arena))) == (0, 2)


def test_the_protection_after_a_shield_lasts_its_stated_time(arena):
    knight = arena.knight()
    collect(arena, "shield")
    protection = ticks(arena.get(knight, Shield).protection)

    for _ in range(protection + 2):
        knight_dies(arena)

    assert [each for each, _ in outcomes(arena, knight)] == ["absorbed", *["ignored"] * protection, "landed"]


def test_a_new_defence_is_one_function_and_a_component(arena, monkeypatch):
    @dataclasses.dataclass
    class Ward:
        pass

    def ward(tick, hit):
        return "absorbed" if esper.has_component(hit.target, Ward) else None

    monkeypatch.setattr(defences, "DEFENCES", (*defences.DEFENCES, ward))
    warded, bare = dummy(arena, (8, 8), Ward()), dummy(arena, (12, 8))
    arena.friendly_shot(at=(8, 8))
    arena.friendly_shot(at=(12, 8))

    arena.step()

    assert outcomes(arena, warded) + outcomes(arena, bare) == [("absorbed", "ward"), ("landed", "")]


def test_several_hurtboxes_feed_one_health_by_their_own_multipliers(arena):
    body = dummy(arena, MIDDLE, Hurtboxes(boxes=(Hurtbox(multiplier=0.5), Hurtbox(ahead=2, multiplier=3))))
    arena.friendly_shot(at=MIDDLE, damage=2)
    arena.friendly_shot(at=(10.5, 10.5), damage=2)

    arena.step()

    assert [(hit.damage, hit.weak_point) for hit in hits_on(arena, body)] == [(1, False), (6, True)]
    assert lost(arena, body) == 7


def test_a_shot_that_touches_two_hurtboxes_hits_once(arena):
    body = dummy(arena, MIDDLE, Hurtboxes(boxes=(Hurtbox(), Hurtbox(ahead=0.1))))
    arena.friendly_shot(at=MIDDLE)

    arena.step(ticks=3)

    assert lost(arena, body) == 1


@pytest.mark.parametrize(
    ("off_front", "blocked"), [(0, True), (59, True), (-59, True), (61, False), (180, False)]
)
def test_a_guard_blocks_only_within_its_arc(arena, off_front, blocked):
    body = dummy(arena, MIDDLE, Guard(arc=120))
    x, y = sin(radians(off_front)), cos(radians(off_front))
    arena.friendly_shot((10.5 + 2 * x, 8.5 + 2 * y), (-x, -y), speed=20)

    arena.step(ticks=10)

    assert outcomes(arena, body) == [("absorbed", "guard") if blocked else ("landed", "")]


def test_a_stunned_body_drops_its_guard(arena):
    body = dummy(arena, MIDDLE, Guard())
    afflict(arena, body, "stunned")
    arena.friendly_shot(MIDDLE, (0, -1))

    arena.step()

    assert lost(arena, body) == 1


@pytest.mark.parametrize(("means", "damage"), [("swing", 3), ("blast", 3), ("status", 1), ("dash", 1)])
def test_a_weak_point_counts_only_for_hits_that_are_aimed_at_a_hurtbox(arena, means, damage):
    body = dummy(arena, MIDDLE, Hurtboxes(boxes=(Hurtbox(multiplier=3),)))
    arena.state[Hits].append(Hit(body, Attacker(archetype="knight", seat=0, team=0), means, 1, MIDDLE))

    arena.step()

    assert lost(arena, body) == damage


def test_a_heal_on_the_tick_of_a_death_comes_too_late(arena):
    dying, wounded = dummy(arena, (8, 8)), dummy(arena, (12, 8))
    slay(arena, dying)
    arena.friendly_shot(at=(12, 8))
    arena.state[Heals] += [(dying, 5), (wounded, 5)]

    arena.step()

    assert [each.body for each in arena.seen(events.Healed)] == [wounded]
