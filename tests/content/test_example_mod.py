"""Each mix in the example mod does what its file says."""

from pathlib import Path

import pytest

from components import Command, EncounterMember, Hand, Health, Identity
from components.events import Collected, Dashed, HitResolved, ShotFired
from components.run import Deck
from game.content import load
from game.testing.arena import Arena
from systems.floor_generation.build import build_floor
from systems.support.query import query
from tests.content.playing import killed, played


@pytest.fixture(scope="module")
def reef():
    return load([Path(__file__).parents[2] / "examples/reef"]).content


@pytest.fixture
def arena(reef):
    arena = Arena(reef)
    arena.match.debug.set_invulnerable(True)
    yield arena
    arena.close()


def kill(arena, body):
    arena.friendly_shot(arena.position(body), damage=1000.0)
    arena.step(ticks=2)


def test_its_level_is_won_with_every_enemy_fought(reef):
    summary = played(reef, "reef")

    assert summary.result == "victory"
    assert killed(summary) - {"sea_mine"} == {
        "warded_crawler",
        "darter",
        "hoarder",
        "urchin",
        "twin_tail",
        "brood_mother",
        "hatchling",
    }


def test_its_room_turns_up_on_its_board(reef):
    floors = [build_floor("reef_dive", reef.boards["reef_dive"], reef.rooms, seed) for seed in range(20)]

    assert "Coral Garden" in {zone.name for floor in floors for zone in floor.zones}


def test_a_shielded_enemy_absorbs_a_hit(arena):
    body = arena.spawn("warded_crawler", at=(20, 10))

    kill(arena, body)

    assert arena.seen(HitResolved)[0].outcome == "absorbed"
    assert arena.get(body, Health).points == arena.get(body, Health).full


def test_an_enemy_dashes(arena):
    body = arena.spawn("darter", at=(12, 2.5))

    assert arena.until(Dashed).body == body


def test_a_turret_fires_from_where_it_was_put(arena):
    body = arena.spawn("urchin", at=(9, 6))

    assert (arena.until(ShotFired).count, arena.position(body)) == (6, (9, 6))


def test_an_enemy_fires_both_of_its_weapons(arena):
    arena.spawn("twin_tail", at=(8, 4))

    assert {arena.until(ShotFired).count for _ in range(3)} == {1, 6}


def test_offspring_join_the_encounter(arena):
    kill(arena, arena.spawn("brood_mother", at=(20, 10), zone="nest"))
    arena.step(ticks=70)

    members = [
        (identity.archetype, member.zone) for _, (identity, member) in query(Identity, EncounterMember)
    ]
    assert members == [("hatchling", "nest")] * 3


def test_a_dropped_pickup_grants_its_weapon(arena):
    kill(arena, arena.spawn("hoarder", at=(20, 10)))
    (drop,) = (entity for entity, (identity,) in query(Identity) if identity.archetype == "scatter_shot")

    arena.knight(at=arena.position(drop))
    arena.until(Collected)

    assert arena.until(ShotFired, Command(fire=True)).count == 5


def test_its_card_is_in_the_deck(arena):
    arena.open(cards=True).step()

    held = [card for _, (hand,) in query(Hand) for card in hand.cards]
    assert "ricochet" in [*held, *arena.state[Deck].cards]


def test_its_conch_calls_a_pet_and_a_turret_that_fight_for_the_party(arena):
    arena.spawn("conch", at=arena.position(arena.knight(at=(10, 8))))
    arena.spawn("effigy", (16, 8), Health(points=100))
    arena.step(ticks=240)

    allies = {actor.id: actor.archetype for actor in arena.scene.actors if actor.role == "ally"}
    assert {allies[hit.by_body] for hit in arena.seen(HitResolved)} == {"pilot_fish", "tame_urchin"}


def test_its_mine_waits_for_a_knight_and_then_goes_off_once(arena):
    mine = arena.spawn("sea_mine", at=(10, 8))
    arena.step(ticks=30)
    assert arena.is_alive(mine)

    arena.knight(at=(9, 8))
    arena.step(ticks=90)
    assert [(hit.by_body, hit.means) for hit in arena.seen(HitResolved)] == [(mine, "blast")]
    assert not arena.is_alive(mine)
