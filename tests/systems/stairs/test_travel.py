"""Floors, vaults and checkpoints."""

from collections import Counter
from dataclasses import replace
from math import dist

import pytest

from components import events
from components.level import Prop, Rect, Tide
from components.requests import RelicGrants
from components.run import Director, Inventory, RunSettings
from game.match import Match
from game.testing.arena import Arena, level_from
from systems.content import content_of
from tests.systems.staging import (
    FIRE,
    IDLE,
    MIDDLE,
    USE,
    collect,
    fight,
    kill_enemies,
    knight_dies,
    play,
    shots,
    ticks_until,
    watch,
)

STAIRS = (20.5, 8.5)


def stairs(way, board="", at=STAIRS):
    return Prop(archetype=f"stairs_{way}", at=at, board=board)


def take(arena, at=STAIRS):
    arena.knight(at=at)
    arena.step(USE)
    return arena.scene.terrain.name


def archetypes(arena):
    return sorted(each.archetype for each in arena.scene.actors if "absent" not in each.marks)


@pytest.fixture
def vault(arena):
    """A board with a vault that holds a fight, a chest and stairs to a vault like itself."""
    props = (stairs("vault", "vault"), stairs("up", at=(2.5, 2.5)), Prop(archetype="chest", at=(9.5, 3.5)))
    arena.define(
        "levels",
        vault=level_from(
            name="vault", props=props, zones=(fight(1, area=(1, 11, 28, 5), spawns=((9.5, 13.5),)),)
        ),
    )
    return arena.open(players=2, start=MIDDLE, props=(stairs("vault", "vault"),))


def test_vaults_stack_to_any_depth_and_each_returns_the_party_to_the_spot_it_left(vault):
    spots = [(20.5 + depth / 10, 8.2) for depth in range(5)]
    for spot in spots:
        take(vault, spot)

    for spot in reversed(spots):
        board = take(vault, (2.5, 2.5))
        assert vault.position(vault.knight()) == spot
        assert dist(vault.position(vault.knight(seat=1)), spot) < 3

    assert (board, vault.match.result, vault.scene.hud.floor) == ("arena", None, 1)


def test_in_a_vault_cleared_rooms_stay_cleared_and_taken_loot_stays_taken(vault):
    take(vault)
    take(vault, (9.5, 3.5))
    vault.knight(at=(3, 13))
    kill_enemies(vault)
    take(vault, (2.5, 2.5))
    take(vault)

    take(vault, (9.5, 3.5))
    vault.knight(at=(3, 13))
    vault.step(ticks=5)

    assert (len(vault.seen(events.EncounterStarted)), len(vault.scene.seats[0].relics)) == (1, 1)


def test_stairs_cannot_be_taken_during_a_fight(vault):
    take(vault)
    vault.knight(at=(3, 13))
    vault.step()

    assert take(vault, (2.5, 2.5)) == "vault"


def test_a_knight_who_is_dead_as_the_stairs_are_taken_comes_back_on_the_new_board(vault):
    knight_dies(vault, 1)
    take(vault)

    assert dist(vault.until(events.Respawned).at, (2.5, 2.5)) < 3


def test_nothing_of_the_last_floor_remains_and_what_the_party_holds_does(arena):
    arena.define("levels", below=level_from(name="below"))
    arena.open(
        props=(stairs("down", "below"), Prop(archetype="shield", at=(9, 9))),
        tides=(Tide(area=Rect(4, 4, 2, 2)),),
    )
    arena.spawn("crawler", (9, 12))
    arena.hostile_shot((5, 5))
    collect(arena, "ember")

    take(arena)
    arena.step(ticks=5)

    assert (archetypes(arena), shots(arena), arena.scene.fixtures) == (["knight"], [], ())
    assert (arena.scene.hud.floor, arena.scene.hud.embers) == (2, 1)


def test_a_room_is_unseen_until_it_is_entered_and_seen_from_then_on(arena):
    arena.open(fog=True, zones=(fight(area=(15, 1, 14, 15)),)).step()
    assert not arena.scene.rooms[0].seen

    for x in 16, 5:
        arena.knight(at=(x, 8))
        arena.step()

    assert arena.scene.rooms[0].seen


def carried(scene):
    hud = scene.hud
    return (
        hud.lives,
        hud.embers,
        [seat.relics for seat in scene.seats],
        hud.floor,
        [(seat.score, seat.multiplier, seat.hand) for seat in scene.seats],
    )


def continued(arena):
    """A second arena whose match resumes from the first one's checkpoint."""
    twin = Arena(content_of(arena.state))
    twin._match = Match(replace(arena.match.settings, resume=arena.match.checkpoint), twin.content)
    return twin


def test_a_continued_run_carries_the_same_and_meets_the_same_waves_drops_and_cards(arena):
    waves = fight({"effigy": 3}, {"effigy": 4}, spawns=((20.5, 3.5), (20.5, 8.5), (20.5, 13.5)))
    tides = (Tide(area=Rect(9, 12, 2, 2), period=4),)
    arena.define(
        "levels",
        below=level_from(
            name="below", zones=(waves,), tides=tides, cards=True, cycle=4, triggers=("enemies_drop_embers",)
        ),
    )
    arena.open(players=2, cards=True, dynamic=True, zones=(fight(2),), props=(stairs("down", "below"),))
    arena.state[RelicGrants].append((0, "powder_keg"))
    kill_enemies(arena)
    collect(arena, "ember")
    knight_dies(arena, 1)
    arena.until(events.Respawned, IDLE, IDLE)
    play(arena, "heavy")
    take(arena)
    twin = continued(arena)

    def story(run):
        opening = carried(run.scene)
        happened = kill_enemies(run) + run.step(ticks=2)
        told = Counter(
            (type(each).__name__, each.at)
            for each in happened
            if not isinstance(each, events.Crossed | events.BuffEnding | events.BuffEnded)
        )
        return (
            opening,
            told,
            carried(run.scene),
            replace(run.match.summary(), settings=None),
            run.state[Director],
        )

    with twin.match:
        assert story(twin) == story(arena)


def test_the_tides_of_a_continued_run_keep_the_same_time(arena):
    arena.define("levels", below=level_from(name="below", tides=(Tide(area=Rect(9, 9, 2, 2), period=4),)))
    arena.open(props=(stairs("down", "below"),)).step(ticks=100)
    take(arena)
    twin = continued(arena)

    def tides(run):
        return watch(run, 300, lambda: run.scene.fixtures[0])

    with twin.match:
        resumed = tides(twin)

    assert resumed == tides(arena)
    assert any(tide.active for tide in resumed)


def test_a_life_bought_on_the_tick_that_the_stairs_are_taken_is_in_the_checkpoint(arena):
    arena.define("levels", below=level_from(name="below"))
    arena.open(players=2, props=(stairs("down", "below"),)).state[Inventory].currencies["embers"] = 100
    arena.spawn("shrine_life", arena.position(arena.knight(seat=1)))
    arena.knight(at=STAIRS)
    arena.step(USE, USE)
    twin = continued(arena)

    with twin.match:
        assert carried(twin.match.step()) == carried(arena.match.step())


def test_a_generated_floor_is_the_same_when_continued(content):
    with Match(RunSettings(level="descent", seed=7), content) as unbroken:
        settings = replace(unbroken.settings, resume=unbroken.checkpoint)
        with Match(settings, content) as resumed:
            for _ in range(30):
                unbroken.step([FIRE])
                resumed.step([FIRE])

            assert resumed.state_hash() == unbroken.state_hash()


def test_a_wind_up_that_the_party_left_behind_begins_afresh_on_its_return(vault):
    vault.knight(at=STAIRS)
    vault.spawn("idol", (24.5, 8.5))
    vault.until(events.Telegraphed)
    take(vault)
    vault.step(ticks=60)

    take(vault, (2.5, 2.5))

    assert ticks_until(vault, events.ShotFired) >= 24
