"""The sandbox's way into a match."""

import esper
import pytest

from components import Transform
from components.level import Tile
from game.errors import BadInputError
from systems.content import content_of
from systems.spawning.spawn import MAX_ENTITIES
from systems.weapons import WeaponPlan, spawners
from tests.systems.staging import FIRE, MIDDLE, fight, floor, shots


@pytest.mark.parametrize(
    "tamper",
    [
        lambda debug, content: debug.spawn("crawler"),
        lambda debug, content: debug.set_invulnerable(True),
        lambda debug, content: debug.toggle_sky(),
        lambda debug, content: debug.deal_card(0),
        lambda debug, content: debug.swap_content(content),
    ],
)
def test_changing_anything_voids_records(arena, tamper):
    tamper(arena.match.debug, content_of(arena.state))

    assert arena.match.summary().debugged


def test_inspecting_timing_and_stepping_by_system_change_nothing(arena):
    def run(step):
        arena.open(start=MIDDLE, zones=(fight({"crawler": 2, "scorpion": 1}),))
        for _ in range(80):
            step(arena.match)
        assert not arena.match.summary().debugged
        return arena.match.state_hash()

    def watched(match):
        match.debug.time_systems(True)
        for _ in range(match.tick % 7 * 5):
            match.debug.step_system([FIRE])
        match.debug.inspect(arena.knight())
        match.step([FIRE])

    assert run(watched) == run(lambda match: match.step([FIRE]))


def test_an_inspection_shows_shapes_components_and_the_running_node(arena):
    crawler = arena.match.debug.spawn("crawler", (9.5, 3.5))
    arena.step(ticks=3)

    inspection = arena.match.debug.inspect(crawler)

    assert {each.kind for each in inspection.circles if each.entity == crawler} >= {"body", "hurtbox"}
    assert "Health" in dict(inspection.components)
    assert [kind for _, kind, running in inspection.tree if running] == ["select", "chase"]
    assert inspection.paths


@pytest.mark.parametrize("at", [None, (0.5, 0.5), (-50, 900), (13, 8)])
def test_a_spawn_lands_on_dry_floor_wherever_it_is_asked_for(arena, at):
    arena.open(floor(("~", 12, 6, 3, 5)))

    x, y = arena.position(arena.match.debug.spawn("crawler", at))

    assert arena.scene.terrain.tiles[int(y), int(x)] == Tile.FLOOR


def test_an_unknown_archetype_and_one_entity_too_many_are_refused(arena):
    with pytest.raises(BadInputError, match="no archetype 'kraken'"):
        arena.match.debug.spawn("kraken")
    for _ in range(MAX_ENTITIES):
        esper.create_entity(Transform())

    with pytest.raises(BadInputError, match=f"at most {MAX_ENTITIES}"):
        arena.match.debug.spawn("crawler")


def test_swapped_content_takes_effect_with_the_knight_where_it_stood(arena):
    arena.open(start=MIDDLE).spawn("scorpion", (18, 8))
    arena.step(FIRE, ticks=40)
    arena.define("weapons", lance=WeaponPlan(spawner=spawners.Ring(count=5)))

    arena.match.debug.swap_content(arena.content)
    arena.step(FIRE)

    assert (len(shots(arena)), arena.position(arena.knight())) == (5, MIDDLE)
