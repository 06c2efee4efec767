"""A snapshot holds the whole state, and a tick needs no Scene."""

from dataclasses import dataclass, field
from enum import Enum
from random import Random

import numpy as np
import pytest

from components import events
from components.command import Occupant
from components.level import Prop, Rect, Tide
from components.resource import BoardResource
from components.run import RunSettings
from game.bots import make_bot
from game.content import load
from game.match import Match
from game.ordering.step import Step
from game.pipeline import PIPELINE
from game.testing.arena import level_from
from systems.support.query import query
from systems.support.system import System
from tests.systems.staging import FIRE, MIDDLE, USE

CONTENT = load().content
PARTY = tuple(Occupant(colour=seat, bot=True) for seat in range(2))


@pytest.mark.parametrize("level", [*CONTENT.levels, *CONTENT.boards])
def test_restoring_at_any_tick_of_any_level_gives_the_same_run(content, level):
    settings, rng = (
        RunSettings(level=level, mode=content.family_of(level), party=PARTY, seed=4, dynamic=True),
        Random(level),
    )
    bots, moments = [make_bot("skilled", seat, 4) for seat in range(2)], rng.sample(range(600), 3)
    commands, snapshots, hashes = [], {}, {}
    with Match(settings, content) as match, Match(settings, content) as other:
        for tick in range(661):
            if tick in moments:
                snapshots[tick] = match.snapshot()
            if tick in moments or tick - 60 in moments:
                hashes[tick] = match.state_hash()
            commands.append([bot.command(match.scene) for bot in bots])
            match.step(commands[-1])

        for tick, snapshot in snapshots.items():
            for target in match, other:
                target.restore(snapshot)
                assert (target.tick, target.state_hash()) == (tick, hashes[tick])
                for each in commands[tick : tick + 60]:
                    target.advance(each)
                assert target.state_hash() == hashes[tick + 60]


class Mood(Enum):
    CALM = 1
    CROSS = 2


@dataclass(frozen=True)
class Diary:
    pages: list[int] = field(default_factory=list)


@dataclass
class Odd:
    diary: Diary = field(default_factory=Diary)
    seen: set[int] = field(default_factory=set)
    nested: dict[str, list[int]] = field(default_factory=lambda: {"ticks": []})
    grid: np.ndarray = field(default_factory=lambda: np.zeros(3))
    mood: Mood = Mood.CALM


@dataclass
class Tally(BoardResource):
    count: int = 0


class OddSystem(System):
    writes = (Odd, Tally)

    def process(self, tick):
        tick[Tally].count += 1
        for _, (odd,) in query(Odd):
            odd.diary.pages.append(tick.now)
            odd.seen.add(tick.now)
            odd.nested["ticks"].append(tick.now)
            odd.grid += 1
            odd.mood = Mood.CROSS


def test_a_new_component_and_a_new_resource_are_covered_with_no_code(arena):
    arena.pipeline = (*PIPELINE, Step(1, "cleanup", OddSystem))
    entity = arena.bundle((9, 9), Odd())
    snapshot, before = arena.match.snapshot(), arena.match.state_hash()

    for _ in range(2):
        arena.step(ticks=3)
        assert arena.match.state_hash() != before
        arena.match.restore(snapshot)

        odd = arena.get(entity, Odd)
        assert (odd.diary.pages, odd.seen, odd.nested, odd.grid.sum(), odd.mood) == (
            [],
            set(),
            {"ticks": []},
            0,
            Mood.CALM,
        )
        assert (arena.state[Tally].count, arena.match.state_hash()) == (0, before)


@pytest.mark.parametrize("taken_after", range(4))
def test_a_snapshot_spans_going_into_a_vault_and_back(arena, taken_after):
    up = Prop(archetype="stairs_up", at=(2.5, 2.5))
    arena.define(
        "levels", cellar=level_from(name="cellar", props=(up,), tides=(Tide(area=Rect(9, 9, 2, 2)),))
    )
    arena.open(props=(Prop(archetype="stairs_vault", at=(2.5, 2.5), board="cellar"),), orb=True)
    arena.step(USE, ticks=taken_after)
    snapshot = arena.match.snapshot()
    arena.step(USE, ticks=5)
    expected = arena.match.state_hash(), arena.scene.terrain.name, arena.scene.fixtures

    arena.match.restore(snapshot)
    arena.step(USE, ticks=5)

    assert (arena.match.state_hash(), arena.scene.terrain.name, arena.scene.fixtures) == expected
    assert len(arena.seen(events.BoardEntered)) == taken_after + 10


def test_ticks_run_without_scenes_end_in_the_same_state_and_scene(arena, monkeypatch):
    arena.open(start=MIDDLE, tides=(Tide(area=Rect(2, 2, 2, 2), period=3),))
    arena.spawn("scorpion", (20, 8))
    snapshot = arena.match.snapshot()
    arena.step(FIRE, ticks=150)
    expected = arena.match.state_hash(), arena.scene.actors, arena.scene.fixtures, arena.scene.hud
    arena.match.restore(snapshot)

    with monkeypatch.context() as patched:
        patched.setattr("systems.scene_building.scene.hud", None)
        for _ in range(150):
            arena.match.advance([FIRE])

    assert (arena.match.state_hash(), arena.scene.actors, arena.scene.fixtures, arena.scene.hud) == expected
