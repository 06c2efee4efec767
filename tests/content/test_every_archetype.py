"""Every archetype, built in or in the example mod, can be spawned, ticked and killed."""

from dataclasses import replace
from pathlib import Path

import pytest

from components import Boss, Health, Team
from components.events import Died
from components.units import PARTY_TEAM
from game.content import load
from game.content.archetype_queries import find_component
from game.testing.arena import Arena
from systems.support.query import delete

CONTENT = load([Path(__file__).parents[2] / "examples/reef"]).content


@pytest.fixture
def arena():
    arena = Arena(CONTENT)
    arena.match.debug.set_invulnerable(True)
    yield arena
    arena.close()


@pytest.mark.parametrize("name", [name for name in CONTENT.archetypes if name != CONTENT.rules.lives.knight])
def test_it_is_spawned_ticked_and_killed(arena, name):
    boss = find_component(CONTENT.archetypes, name, Boss)
    # A boss's pace would make its fight last a minute. That has tests of its own.
    unpaced = [replace(boss, phase_seconds=0.0, phase_break=0.0, entrance=0.0)] if boss else []
    body = arena.spawn(name, (8.5, 6.5), *unpaced)
    arena.step(ticks=70)

    if find_component(CONTENT.archetypes, name, Health):
        team = find_component(CONTENT.archetypes, name, Team)
        shoot = arena.hostile_shot if team.id == PARTY_TEAM else arena.friendly_shot
        for _ in range(300):
            if arena.is_alive(body):
                shoot(arena.position(body), damage=1e6, radius=2.0)
                shoot(arena.position(body), direction=(-1.0, 0.0), damage=1e6, radius=2.0)
                arena.step()
        assert [event.archetype for event in arena.seen(Died) if event.body == body] == [name]
    else:
        delete(body)
    arena.step(ticks=2)
    assert not arena.is_alive(body)


def test_so_is_the_knight(arena):
    arena.match.debug.set_invulnerable(False)
    knight = arena.knight(at=(5, 5))
    arena.step(ticks=70)

    arena.hostile_shot(at=(5, 5))

    assert arena.until(Died).body == knight
