"""The same settings and Commands give the same state, and the hash sees all of it."""

import dataclasses
import hashlib
from random import Random

import esper
import numpy as np
import pytest

from components import (
    bullets,
)
from components.bullets import BulletPool
from components.command import Occupant
from components.level import Rect, Tide
from components.run import RandomStreams, RunSettings
from game.match import Match
from systems.physics import geometry
from tests.systems.staging import (
    FIRE,
    MIDDLE,
    afflict,
    collect,
    fight,
    random_command,
)


def commands(seed):
    dice = Random(seed)
    return [each for _ in range(25) for each in [(random_command(dice), random_command(dice))] * 10]


def start(content, level, seed):
    return Match(RunSettings(level=level, seed=seed, party=(Occupant(colour=0), Occupant(colour=1))), content)


def test_two_matches_interleaved_in_one_process_give_the_same_hashes_as_apart(content):
    runs = ("temple", 1), ("sanctum", 2)
    apart = []
    for level, seed in runs:
        with start(content, level, seed) as match:
            for each in commands(seed):
                match.step(each)
            apart.append(match.state_hash())

    with start(content, *runs[0]) as first, start(content, *runs[1]) as second:
        for one, two in zip(commands(1), commands(2), strict=True):
            first.step(one)
            second.step(two)

        assert [first.state_hash(), second.state_hash()] == apart


def test_the_sine_table_is_the_same_on_every_machine():
    digest = hashlib.sha256(np.array(geometry.SINES, "<f8").tobytes()).hexdigest()

    assert digest[:16] == "562d77092f4d18e4"


def test_no_sine_is_so_near_a_rounding_boundary_that_another_library_could_differ():
    exact = np.sin(2 * np.pi * np.arange(len(geometry.SINES)) / len(geometry.SINES)) * 2**30

    assert abs(exact % 1 - 0.5).min() > 1e-5


def changeable_fields(value):
    """Each number, flag, name or point in a piece of state, as its owner and field."""
    if dataclasses.is_dataclass(value) and not value.__dataclass_params__.frozen:
        for field in dataclasses.fields(value):
            inner = getattr(value, field.name)
            if isinstance(inner, int | float | str | None) or (type(inner) is tuple and len(inner) == 2):
                yield value, field.name
            if field.name != "scene":
                yield from changeable_fields(inner)
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from changeable_fields(item)


@pytest.fixture
def busy(arena):
    arena.open(
        start=MIDDLE, cards=True, zones=(fight(3),), tides=(Tide(area=Rect(2, 2, 2, 2)),), quest="unscathed"
    )
    for name in "ramfish", "scorpion", "lever":
        afflict(arena, arena.spawn(name, (20, 4)), "burning")
    arena.spawn("crawler", (10.5, 9.3))
    collect(arena, "shield")
    collect(arena, "power_shot")
    arena.step(FIRE, ticks=3)
    return arena


def test_the_hash_notices_a_change_in_any_field_of_the_state(busy):
    state, before = busy.state, busy.match.state_hash()
    components = [esper.components_for_entity(entity) for entity in esper.get_entities()]
    fields = {
        f"{type(owner).__name__}.{name}": (owner, name)
        for owner, name in changeable_fields([state, components])
    }
    # These follow from the level and the stairs, and no later tick reads what they were.
    derived = {"Encounter.interior", "BoardStack.before_fight", "BoardStack.just_left", "LatestScene.wanted"}
    unnoticed = set()

    for label, (owner, name) in fields.items():
        value = getattr(owner, name)
        setattr(owner, name, value + 1 if isinstance(value, int | float) else "changed")
        if busy.match.state_hash() == before:
            unnoticed.add(label)
        setattr(owner, name, value)

    assert len(fields) > 150
    assert unnoticed == derived


@pytest.mark.parametrize("row", range(bullets.ROWS))
def test_the_hash_notices_the_last_bit_of_any_row_of_a_bullet(busy, row):
    before, table = busy.match.state_hash(), busy.state[BulletPool].table

    table[row, 0] = np.nextafter(table[row, 0], np.inf)

    assert busy.match.state_hash() != before


@pytest.mark.parametrize("stream", ["brains", "waves", "drops", "cards", "triggers"])
def test_the_hash_notices_a_roll_and_makes_none(arena, stream):
    before = arena.match.state_hash()
    assert arena.match.state_hash() == before

    getattr(arena.state[RandomStreams], stream).random()

    assert arena.match.state_hash() != before
