"""Save and quit keeps a floor's formations and objectives, and the rooms that the map can travel to."""

from dataclasses import replace

import pytest

from components import Command, events
from components.level import Level, Rect, Tide
from components.run import RunSettings
from game.content import load
from game.formats.stored_checkpoint import StoredCheckpoint
from game.match import Match
from game.testing.arena import level_from
from systems.checkpoints.checkpoints import take_checkpoint
from tests.systems.staging import fight


@pytest.fixture(scope="module")
def content():
    return load().content


def through_a_file(checkpoint):
    return StoredCheckpoint.model_validate_json(
        StoredCheckpoint.of(checkpoint).model_dump_json()
    ).checkpoint()


def test_a_floor_comes_back_with_its_fights_floods_and_ways_back(content):
    settings = RunSettings(level="descent", seed=3)
    with Match(settings, content) as match:
        rooms = match.step([Command()]).rooms
        level, saved = match.enter()[Level], through_a_file(match.checkpoint)

    with Match(replace(settings, resume=saved), content) as match:
        restored = match.enter()[Level]
        assert (restored.zones, restored.tides, match.scene.rooms) == (level.zones, level.tides, rooms)
    assert any(tide.rises_after for tide in level.tides)
    assert rooms[0].can_travel_to


@pytest.mark.parametrize("objective", ["guard", "flood"])
def test_an_objective_starts_again_with_its_fight(content, objective):
    tides = (Tide(area=Rect(10, 1, 2, 15), rises_after=1.6),)
    hall = level_from(name="hall", zones=(fight(1, objective=objective),), tides=tides)
    content = replace(content, levels={**content.levels, "hall": hall})
    with Match(RunSettings(level="hall"), content) as match:
        settings = RunSettings(level="hall", resume=take_checkpoint(match.enter()))

    def play(match):
        scenes = [match.step([Command()]) for _ in range(120)]
        floods = [s.tick for s in scenes if any(isinstance(each, events.FixtureChanged) for each in s.events)]
        return scenes[-1].hud.objective, sorted(actor.archetype for actor in scenes[-1].actors), floods

    with Match(settings, content) as match:
        first, saved = play(match), through_a_file(match.checkpoint)
    with Match(replace(settings, resume=saved), content) as match:
        assert play(match) == first
    assert first[0].kind == objective
