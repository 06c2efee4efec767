"""Any body targets and hurts the teams that oppose it, and no other."""

from dataclasses import replace

import pytest

from components import Health, Hurtboxes, Look, Team, bullets, events
from components.bullets import BulletPool
from components.definitions import Archetype
from components.scene import ShotRow
from systems.bodies.arrivals import drop
from tests.systems.staging import MIDDLE, actor, dummy, fight, hits_on, kill_enemies, lost

PARTY = Team(hostile=False)


@pytest.mark.parametrize("archetype", ["idol", "crawler", "ramfish"])
def test_a_friendly_body_fights_the_enemies_and_spares_the_knight(arena, archetype):
    knight = arena.open(start=MIDDLE).knight()
    arena.spawn(archetype, (12.5, 8.5), PARTY)
    enemy = dummy(arena, (18.5, 8.5))

    arena.step(ticks=400)

    assert lost(arena, enemy) > 0
    assert hits_on(arena, knight) == []


def test_an_enemy_attacks_a_friendly_body_that_is_nearer_than_any_knight(arena):
    arena.open(start=MIDDLE)
    pet = dummy(arena, (20.5, 8.5), PARTY)
    arena.spawn("crawler", (23.5, 8.5))

    arena.step(ticks=200)

    assert lost(arena, pet) > 0
    assert actor(arena, pet).role == "ally"


def test_a_friendly_body_shows_no_danger(arena):
    arena.open(start=MIDDLE)
    arena.spawn("idol", (12.5, 8.5), PARTY)
    dummy(arena, (20.5, 8.5))

    arena.until(events.Telegraphed)
    assert arena.scene.telegraphs == ()
    arena.until(events.ShotFired)
    assert set(arena.scene.shots.table[ShotRow.HOSTILE]) == {0}


@pytest.mark.parametrize("others", [Team(), PARTY, Team(number=8)])
def test_a_third_team_fights_every_other_and_its_shots_are_a_danger(arena, others):
    arena.open(start=(2.5, 8.5))
    arena.spawn("idol", (14.5, 8.5), Team(number=7))
    own, other = dummy(arena, (15.5, 7.5), Team(number=7)), dummy(arena, (14.5, 3.5), others)

    arena.until(events.ShotFired)
    assert set(arena.scene.shots.table[ShotRow.HOSTILE]) == {1}
    arena.step(ticks=90)

    assert (lost(arena, own), lost(arena, other) > 0) == (0, True)


def test_a_friendly_body_that_arrives_in_a_fight_does_not_hold_the_zone_up(arena):
    arena.define("archetypes", pet=Archetype("pet", (Look(sprite="effigy"), PARTY, Hurtboxes(), Health())))
    arena.open(zones=(fight(1),)).step()
    drop(arena.state, "pet", (9, 9), "hall")

    kill_enemies(arena)

    assert "pet" in [each.archetype for each in arena.scene.actors]


def test_six_seats_in_three_teams_hurt_only_the_other_teams(arena):
    arena.define("modes", brawl=replace(arena.content.modes["coop"], seats=6, teams=3))
    arena.open(mode="brawl", players=6, costs_lives=False)
    knights = [arena.knight(at=(9, 9), seat=seat) for seat in range(6)]
    arena.friendly_shot(at=(9, 9), seat=1)
    arena.state[BulletPool].table[bullets.PIERCES, 0] = 9

    arena.step()

    assert [arena.is_alive(knight) for knight in knights] == [False, True, False, False, True, False]
    assert [view.team for view in arena.scene.seats] == [0, 1, 2, 0, 1, 2]
