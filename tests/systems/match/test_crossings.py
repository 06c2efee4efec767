"""Each pair of things that can happen to a knight on one tick, judged by a model of the rules."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from components import Buffs, Command, Footing, Melee, Motion, Transform, events
from components.command import Occupant
from components.definitions import Difficulty
from components.level import Barrier, Rect
from components.units import ticks
from game.testing.arena import aim
from tests.systems.staging import IDLE, collect, fight, floor, knight_dies, of, set_hand, slay

HERE = (10.5, 8.5)
HAPPENINGS = [
    "is shot",
    "is clawed",
    "drowns",
    "dashes",
    "holds a shield",
    "touches a shield",
    "touches a matchstick",
    "loses a buff",
    "kills the last enemy",
    "is on the last life",
    "loses a friend",
    "leaves",
    "is joined",
    "plays a card",
]


def arrange(arena, things):
    """Open a match in which these things are all due on the next tick, and return that tick's Commands."""
    rules = arena.content.rules
    lives = replace(rules.lives, shared=1 if "is on the last life" in things else 5)
    arena.content = replace(
        arena.content, rules=replace(rules, lives=lives, waves=replace(rules.waves, arrival=0))
    )
    rows = floor(("~" if "drowns" in things else ".", 10, 8, 2, 1))
    arena.define("difficulties", lone=Difficulty(enemy_count=0.1))
    arena.open(rows, players=2, cards=True, difficulty="lone", zones=(fight(1, goal=True),))
    enemy = arena.until(events.Arrived).body
    if "holds a shield" in things:
        collect(arena, "shield")
    if "loses a buff" in things:
        collect(arena, "enhanced_dash")
    if "is clawed" in things:
        arena.knight(at=(10.5, 7.9))
        crawler = arena.spawn("crawler", (10.5, 7.4), Motion(speed=0))
        arena.get(crawler, Transform).facing = (0.0, 1.0)
        arena.until(events.Telegraphed)
        arena.step(ticks=arena.get(crawler, Melee).swing.active_at - arena.match.tick - 1)
    knight = arena.knight(at=HERE)
    set_hand(arena, "heavy")
    if "loses a buff" in things:
        arena.get(knight, Buffs).running[0].until = arena.match.tick + 1
    if "drowns" in things:
        footing = arena.get(knight, Footing)
        footing.wet_ticks = ticks(footing.grace)
    if "is shot" in things:
        arena.hostile_shot(HERE, radius=0.5)
    if "loses a friend" in things:
        arena.hostile_shot(arena.position(arena.knight(seat=1)))
    if "kills the last enemy" in things:
        slay(arena, enemy)
    for pickup in "shield", "matchstick":
        if f"touches a {pickup}" in things:
            arena.spawn(pickup, HERE)
    own = aim(1, 0, dash="dashes" in things, leave="leaves" in things, play_card="plays a card" in things)
    return own, IDLE, Command(join=Occupant(colour=2) if "is joined" in things else None)


def check(arena, things):
    commands = arrange(arena, things)
    struck = bool({"is shot", "is clawed", "drowns"} & things) and "dashes" not in things
    dies = struck and "holds a shield" not in things
    still_shielded = "holds a shield" in things and not struck
    deaths = dies + ("loses a friend" in things)
    lives = max(0, (1 if "is on the last life" in things else 5) - deaths)
    result = "defeat" if not lives else "victory" if "kills the last enemy" in things else None
    acts = not dies and lives > 0

    happened = arena.step(*commands)

    assert (arena.scene.hud.lives, arena.match.result) == (lives, result)
    assert len([each for each in of(happened, events.Died) if each.archetype == "knight"]) == deaths
    assert len(of(happened, events.MatchEnded)) == (result is not None)
    assert sum(hit.outcome == "absorbed" for hit in of(happened, events.HitResolved)) == (struck and not dies)
    kills = ("kills the last enemy" in things) + ({"is clawed", "dashes", "loses a buff"} <= things)
    assert sum(entry.kill for entry in arena.match.summary().ledger) == (kills if lives else 0)
    assert len(of(happened, events.BuffEnded)) == ("loses a buff" in things and not dies)
    assert (arena.knight(seat=2) is not None) == ("is joined" in things and lives > 0)
    assert (arena.knight() is None) == (dies or "leaves" in things)
    if "leaves" not in things:
        collected = {each.archetype for each in of(happened, events.Collected)}
        assert ("matchstick" in collected) == ("touches a matchstick" in things and acts)
        assert ("shield" in collected) == ("touches a shield" in things and acts and not still_shielded)
        assert arena.scene.seats[0].shield == (still_shielded or "shield" in collected)
        assert bool(arena.scene.seats[0].hand) == (not acts or "plays a card" not in things)
    arena.step(ticks=3)


@pytest.mark.parametrize("pair", list(combinations(HAPPENINGS, 2)), ids=" and ".join)
def test_two_things_on_one_tick(arena, pair):
    check(arena, set(pair))


@pytest.mark.parametrize("seed", range(40))
def test_many_things_on_one_tick(arena, seed):
    dice = Random(seed)

    check(arena, {each for each in HAPPENINGS if dice.random() < 0.4})


def test_a_knight_who_respawns_as_a_fight_starts_is_inside_its_barrier(arena):
    arena.open(
        players=2, zones=(fight(1, area=(15, 1, 14, 15)),), barriers=(Barrier(area=Rect(14, 1, 1, 15)),)
    )
    knight_dies(arena, 1)
    arena.step(ticks=149)
    arena.knight(at=(15.6, 8.5))

    happened = arena.step()

    assert of(happened, events.Respawned)
    assert arena.position(arena.knight(seat=1))[0] > 15


def test_a_knight_who_dies_on_the_threshold_does_not_start_the_fight(arena):
    arena.open(zones=(fight(1, area=(15, 1, 14, 15)),), barriers=(Barrier(area=Rect(14, 1, 1, 15)),))
    arena.knight(at=(15.6, 8.5))

    assert not of(knight_dies(arena), events.EncounterStarted)
