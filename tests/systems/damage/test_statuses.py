"""Timed effects on speed, health and damage dealt, and how they stack."""

import pytest
from pytest import approx

from components import Bounty, Health, Motion, Shield, events
from components.definitions import Status
from components.units import ticks
from game.testing.arena import aim, move
from tests.systems.staging import MIDDLE, afflict, dummy, hits_on, lost, marks, of, part, watch


@pytest.fixture(autouse=True)
def statuses(arena):
    arena.define(
        "statuses",
        scald=Status(duration=2, max_stacks=3, damage=1, pulse=0.5),
        mire=Status(duration=2, max_stacks=2, speed=0.5),
    )


@pytest.mark.parametrize(("given", "stacks"), [(1, 1), (2, 2), (5, 3)])
def test_damage_pulses_for_each_stack_through_the_one_damage_path(arena, given, stacks):
    body = dummy(arena, MIDDLE)

    afflict(arena, body, "scald", given)
    arena.step(ticks=150)

    assert [(hit.means, hit.damage) for hit in hits_on(arena, body)] == [("status", stacks)] * 4


def test_giving_a_status_again_restarts_its_time(arena):
    body = dummy(arena, MIDDLE)
    afflict(arena, body, "mire")
    arena.step(ticks=50)

    afflict(arena, body, "mire")

    assert watch(arena, 125, lambda: "mire" in marks(arena, body)).index(False) + 1 == 120


@pytest.mark.parametrize(("given", "share"), [(1, 0.5), (2, 0.25), (3, 0.25)])
def test_each_stack_multiplies_the_speed_even_of_a_knight(arena, given, share):
    knight = arena.knight()
    afflict(arena, knight, "mire", given)

    xs = watch(arena, 10, lambda: arena.position(knight)[0], move(1, 0))

    assert (xs[-1] - xs[-2]) * 60 == approx(part(arena, "knight", Motion).speed * share)


def test_no_status_but_a_fuse_damages_a_knight(arena):
    knight = arena.knight()
    names = [name for name, status in arena.content.statuses.items() if not status.final_damage]
    for name in sorted(names, key=lambda name: name == arena.content.rules.after_stun):
        afflict(arena, knight, name)

    arena.step(ticks=200)

    assert len(arena.seen(events.Afflicted)) == len(names)
    assert hits_on(arena, knight) == []


def test_a_death_by_burning_pays_whoever_lit_it(arena):
    arena.open(players=2)
    arena.spawn("effigy", MIDDLE, Health(points=1), Bounty(score=70))
    arena.friendly_shot(MIDDLE, seat=1, damage=0, statuses=("burning",))

    arena.until(events.Died)

    assert arena.match.summary().scores == (0, 70, 0, 0)


def test_an_absorbed_hit_gives_no_status(arena):
    dummy(arena, MIDDLE, Shield())
    arena.friendly_shot(MIDDLE, statuses=("burning",))

    assert not of(arena.step(ticks=2), events.Afflicted)


def test_the_empowered_deal_more_with_shots_and_swings(arena):
    knight = arena.open(start=MIDDLE, melee=True).knight()
    body = dummy(arena, (12, 8.5))
    afflict(arena, knight, "empowered")

    arena.step(aim(1, 0, fire=True, melee=True))
    arena.step(ticks=15)

    power, content = arena.content.statuses["empowered"].power, arena.content
    assert power > 1
    assert lost(arena, body) == power * (
        content.weapons["lance"].spawner.projectile.damage + content.attacks["slash"].damage
    )


@pytest.mark.parametrize("name", ["crawler", "scorpion", "mollusk", "ramfish", "bulwark", "shardcaster"])
def test_a_stun_breaks_off_a_wind_up_and_holds_the_body_still(arena, name):
    arena.open(start=MIDDLE)
    enemy = arena.spawn(name, (14.5, 8.5))
    arena.until(events.Telegraphed)
    afflict(arena, enemy, "stunned")
    arena.step(ticks=8)
    stood = arena.position(enemy)

    arena.step(ticks=ticks(arena.content.statuses["stunned"].duration) - 9)

    assert arena.seen((events.ShotFired, events.Swung, events.Dashed)) == []
    assert (arena.position(enemy), arena.scene.telegraphs) == (stood, ())
