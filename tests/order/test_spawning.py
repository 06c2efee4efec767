import math
from dataclasses import replace

import esper

from components import (
    Command,
    Splits,
    events,
)
from components.command import Occupant
from components.requests import Hits
from game.testing import both_ways
from systems.bodies.arrivals import drop
from systems.cards.cards import CardSystem
from systems.damage.damage import DamageSystem
from systems.hits.bullets import BulletSystem
from systems.spawning.arrivals import ArrivalSystem
from systems.spawning.death_spawns import DeathSpawnSystem
from systems.spawning.respawn import RespawnSystem
from systems.spawning.waves import WaveSystem
from systems.zones.tracking import ZoneTrackerSystem
from tests.order.stages import hall, kinds


def kill_a_splitter(arena):
    arena.spawn("effigy", (9, 9), Splits(into="effigy"))
    arena.friendly_shot(at=(9, 9), damage=99)
    return arena.step()


@both_ways(DamageSystem, DeathSpawnSystem)
def test_the_dead_split_before_they_are_gone(arena, in_order):
    kill_a_splitter(arena)
    arena.step()

    assert len(arena.seen(events.Arrived)) == (2 if in_order else 0)


@both_ways(DeathSpawnSystem, ArrivalSystem)
def test_offspring_appear_on_the_tick_of_the_death(arena, in_order):
    assert (events.Arrived in kinds(kill_a_splitter(arena))) == in_order


@both_ways(DeathSpawnSystem, WaveSystem)
def test_offspring_hold_back_the_next_wave(arena, in_order):
    arena.open(zones=(hall(waves=2),))
    enemy = arena.until(events.Arrived)
    esper.add_component(enemy.body, Splits(into="effigy"))
    arena.friendly_shot(at=enemy.at, damage=99)

    assert (events.WaveBegan not in kinds(arena.step())) == in_order


@both_ways(CardSystem, WaveSystem)
def test_a_cleared_waves_card_cannot_be_played_before_it_has_been_seen(arena, in_order):
    arena.open(cards=True, zones=(hall(waves=2),))
    arena.step(Command(play_card=True))
    arena.friendly_shot(at=arena.until(events.Arrived).at, damage=99)

    assert (events.CardPlayed not in kinds(arena.step(Command(play_card=True)))) == in_order


@both_ways(BulletSystem, ArrivalSystem)
def test_an_enemy_is_seen_before_it_is_killed_on_its_first_hittable_tick(arena, in_order):
    arena.open(zones=(hall(),))
    arena.friendly_shot(at=arena.until(events.ArrivalBegan).at, damage=99)

    arena.until(events.Arrived)
    was_seen = "effigy" in [actor.archetype for actor in arena.scene.actors]
    was_hit_unseen = bool(arena.state[Hits])

    # The wrong order either queues the hit before the enemy is drawn, or kills it outright.
    assert (was_seen and not was_hit_unseen) == in_order
    assert events.ZoneCleared in kinds(arena.step() if was_seen else arena.events)


@both_ways(WaveSystem, ArrivalSystem)
def test_an_enemy_with_no_warning_appears_as_it_is_sent_in(arena, in_order):
    rules = arena.content.rules
    arena.content = replace(arena.content, rules=replace(rules, waves=replace(rules.waves, arrival=0)))
    arena.open(zones=(hall(),))

    arena.until(events.WaveBegan)

    assert (events.Arrived in kinds(arena.scene.events)) == in_order


@both_ways(ArrivalSystem, RespawnSystem)
def test_a_fresh_knight_keeps_clear_of_an_enemy_that_has_just_arrived(arena, in_order):
    arena.knight(at=(15, 8))
    arena.step()
    drop(arena.state, "crawler", (15.5, 6.5))

    arena.step(Command(), Command(join=Occupant(colour=1)))

    gap = math.dist(arena.position(arena.knight(seat=1)), arena.seen(events.Arrived)[0].at)
    assert (gap >= 3.5) == in_order


@both_ways(RespawnSystem, ZoneTrackerSystem)
def test_a_fresh_knight_is_in_its_zone_at_once(arena, in_order):
    arena.open(zones=(hall(),)).step()

    happened = arena.step(Command(), Command(join=Occupant(colour=1)))

    assert (events.Crossed in kinds(happened)) == in_order
