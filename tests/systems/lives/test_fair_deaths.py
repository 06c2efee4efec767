"""A fresh knight gets a fair start, and the audit of deaths notices one that did not."""

from dataclasses import replace

import pytest

from components import Command, Motion, Protection, Weapon, events
from components.level import Rect, Tide
from components.run import RunSettings
from components.units import ticks
from game.headless.playthrough import RunSpec
from game.match import Match
from game.testing.arena import move
from scripts.audit_deaths import Audit, audited
from systems.physics.geometry import ahead, distance, heading
from tests.systems.staging import MIDDLE, fight, knight_dies, marks, of, part, watch


def first_tick_with(match, kind, command, limit):
    return next(match.tick for _ in range(limit) if of(match.step([command]).events, kind))


def test_a_player_who_has_touched_nothing_has_ten_seconds_to_find_their_knight(content):
    with Match(RunSettings(seed=1), content) as match:
        assert ticks(10) < first_tick_with(match, events.Telegraphed, Command(), ticks(12))
        assert first_tick_with(match, events.Died, Command(), ticks(3))


@pytest.mark.parametrize("command", [move(0, 0.1), Command(fire=True), Command(dash=True)])
def test_the_first_knights_protection_runs_from_its_players_first_act(content, command):
    with Match(RunSettings(level="sanctum"), content) as match:
        for _ in range(200):
            match.step()
        scenes = [match.step([command] if index == 0 else []) for index in range(200)]

    protected = ["protected" in each.marks for s in scenes for each in s.actors if each.role == "knight"]
    assert protected.index(False) == ticks(2)


@pytest.mark.parametrize("name", ["crawler", "scorpion", "mollusk", "ramfish", "shardcaster", "tide_warden"])
def test_no_attack_begins_on_a_knight_who_is_still_protected(arena, name):
    arena.open(start=MIDDLE).spawn(name, (15.5, 8.5))
    knight_dies(arena)
    knight = arena.until(events.Respawned).body

    while "protected" in marks(arena, knight):
        assert arena.scene.telegraphs == ()
        arena.step()

    arena.until(events.Telegraphed, limit=ticks(4.5))


def test_crawlers_wait_out_of_reach_of_a_fresh_knight(arena):
    crawler = arena.open(start=MIDDLE).spawn("crawler", (18.5, 8.5))
    knight_dies(arena)
    knight = arena.until(events.Respawned).body

    protected = ticks(part(arena, "knight", Protection).duration)
    gaps = watch(arena, protected, lambda: distance(arena.position(crawler), arena.position(knight)))

    assert 2.5 < min(gaps) < 3.5


def test_shooters_take_up_the_attack_on_a_returned_knight_one_by_one(arena):
    arena.open(start=MIDDLE)
    knight_dies(arena)
    for index in range(8):
        arena.spawn("scorpion", ahead(MIDDLE, heading(45 * index), 6), Motion(speed=0))
    arena.until(events.Respawned)
    arena.match.debug.set_invulnerable(True)

    began = {}
    for _ in range(ticks(4.5)):
        for warning in of(arena.step(), events.Telegraphed):
            began.setdefault(warning.body, arena.match.tick)

    assert len(set(began.values())) == 8
    assert max(began.values()) - min(began.values()) > ticks(1.5)


def test_a_wave_does_not_grow_while_no_knight_is_alive(arena):
    arena.open(zones=(fight(20),)).step(ticks=40)
    knight_dies(arena)

    assert not of(arena.step(ticks=149), events.ArrivalBegan)
    assert of(arena.step(ticks=2), events.ArrivalBegan)


def faults_of_next_death(arena, audit=None):
    audit = audit or Audit()
    while not audit.deaths:
        audit.watch(arena.match.step(), arena.state)
        assert arena.match.tick < 1200
    return audit.deaths[0].faults


def test_the_audit_passes_a_fair_death(arena):
    arena.open(start=MIDDLE).spawn("scorpion", (17.5, 8.5))

    assert faults_of_next_death(arena) == ()


def test_the_audit_notices_a_short_telegraph(arena):
    arena.content = replace(arena.content, rules=replace(arena.content.rules, least_telegraph=0.3))
    arena.open(start=MIDDLE).spawn("scorpion", (17.5, 8.5), Weapon(slots={"main": "lance"}))

    assert faults_of_next_death(arena) == ("untelegraphed",)


def test_the_audit_notices_an_attacker_out_of_view(arena, monkeypatch):
    monkeypatch.setattr("systems.bodies.fair_attacks.VIEW_INSET", -20)
    arena.open(start=(10.5, 2.5)).spawn("scorpion", (10.5, 14.5), Motion(speed=0))

    assert "off screen" in faults_of_next_death(arena)


@pytest.mark.parametrize(("warning", "faults"), [(1.5, ()), (0.1, ("unwarned water",))])
def test_the_audit_notices_a_tide_that_gives_no_warning(arena, warning, faults):
    arena.content = replace(arena.content, rules=replace(arena.content.rules, tide_warning=warning))
    arena.open(tides=(Tide(area=Rect(8, 5, 6, 6), period=4),)).knight(at=MIDDLE)

    assert faults_of_next_death(arena) == faults


@pytest.mark.parametrize(("wait", "noticed"), [(2.5, True), (3.5, False)])
def test_the_audit_notices_a_death_within_a_second_of_a_fresh_knights_protection(arena, wait, noticed):
    arena.open(start=MIDDLE)
    knight_dies(arena)
    knight, audit = arena.until(events.Respawned).body, Audit()
    for _ in range(ticks(wait)):
        audit.watch(arena.match.step(), arena.state)

    arena.hostile_shot(at=arena.position(knight), range=0.001)

    assert ("after a respawn" in faults_of_next_death(arena, audit)) == noticed


def test_the_audit_judges_the_death_that_ends_a_match(arena):
    arena.content = replace(
        arena.content, rules=replace(arena.content.rules, lives=replace(arena.content.rules.lives, shared=1))
    )
    arena.open(start=MIDDLE).spawn("scorpion", (15.5, 8.5))

    assert faults_of_next_death(arena) == ()
    assert arena.match.result == "defeat"


def test_the_audit_counts_the_wind_up_of_a_lob_as_its_warning(arena):
    arena.open(start=MIDDLE).spawn("kilnback", (17.5, 8.5))
    arena.match.debug.set_invulnerable(True)
    audit = Audit()

    for _ in range(ticks(5)):
        audit.watch(arena.match.step(), arena.state)

    attacks = [attack for each in audit.attacks.values() for attack in each]
    assert attacks
    assert all(attack.warned >= 24 for attack in attacks)


def test_every_attack_in_a_real_run_is_telegraphed_and_on_screen():
    audit = audited(
        RunSpec(settings=RunSettings(level="sanctum", difficulty="hard", seed=1), max_ticks=ticks(35))
    )

    attacks = [attack for each in audit.attacks.values() for attack in each]
    assert attacks
    assert all(attack.on_screen and attack.warned >= 24 for attack in attacks)
