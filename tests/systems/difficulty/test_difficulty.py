"""The five numbers of a difficulty, and the director."""

import dataclasses
from dataclasses import replace
from itertools import pairwise

import pytest
from pytest import approx

from components import (
    Motion,
    events,
)
from components.definitions import Difficulty
from components.level import Prop, Rect, Tide
from components.run import Director
from systems.difficulty.formula import director_target
from tests.systems.staging import (
    MIDDLE,
    fight,
    kill_enemies,
    knight_dies,
    marks,
    ticks_until,
    watch,
)


def on_row(arena, row, **level):
    arena.define("difficulties", row=row)
    return arena.open(difficulty="row", start=MIDDLE, **level)


def test_each_of_the_five_numbers_is_harsher_from_easy_to_hard(content):
    rows = [dataclasses.asdict(content.difficulties[name]) for name in ("easy", "medium", "hard")]

    assert len(rows[0]) == 5
    for easier, harder in pairwise(rows):
        assert [dial for dial in easier if harder[dial] <= easier[dial]] == ["attack_interval"]


@pytest.mark.parametrize("scale", [0.5, 1.5])
def test_enemy_speed_takes_effect(arena, scale):
    enemy = on_row(arena, Difficulty(enemy_speed=scale)).spawn("enemy", (25, 8.5), Motion(speed=4))

    xs = watch(arena, 20, lambda: arena.position(enemy)[0])

    assert (xs[-2] - xs[-1]) * 60 == approx(4 * scale)


@pytest.mark.parametrize(
    ("name", "attack"),
    [("scorpion", events.ShotFired), ("crawler", events.Swung), ("ramfish", events.Dashed)],
)
def test_attack_interval_takes_effect(arena, name, attack):
    def interval(scale):
        on_row(arena, Difficulty(attack_interval=scale)).match.debug.set_invulnerable(True)
        arena.spawn(name, (13.5, 8.5))
        arena.until(attack)
        return ticks_until(arena, attack)

    assert interval(0.5) < interval(1) < interval(1.5)


@pytest.mark.parametrize("scale", [0.5, 1.25])
def test_hazard_uptime_takes_effect(arena, scale):
    on_row(arena, Difficulty(hazard_uptime=scale), tides=(Tide(area=Rect(2, 2, 2, 2), period=5),))

    arena.until(events.FixtureChanged)

    assert ticks_until(arena, events.FixtureChanged) == round(300 * arena.content.rules.tide_flooded * scale)


def test_pickup_interval_takes_effect(arena):
    on_row(arena, Difficulty(pickup_interval=0.25), props=(Prop(archetype="shield", at=MIDDLE),))
    pickup = arena.until(events.Collected).body
    arena.knight(at=(5, 5))

    assert watch(arena, 181, lambda: "absent" in marks(arena, pickup)).index(False) + 1 == 180


@pytest.mark.parametrize(
    ("lives_lost", "kills", "seconds", "target"),
    [
        (0, 0, 60, 1),
        (1, 0, 60, 0.95),
        (3, 0, 60, 0.85),
        (5, 0, 60, 0.85),
        (0, 5, 40, 1.05),
        (0, 99, 10, 1.1),
        (0, 1, 0, 1.1),
        (2, 15, 60, 1),
    ],
)
def test_the_directors_target_is_the_stated_formula(content, lives_lost, kills, seconds, target):
    assert director_target(content.rules.director, lives_lost, kills, seconds) == approx(target)


def test_the_scale_starts_at_one_and_moves_toward_the_target_only_between_encounters(arena):
    arena.open(
        dynamic=True,
        zones=(
            fight(1, area=(1, 1, 13, 15), spawns=((9.5, 9.5),)),
            fight(1, name="east", area=(15, 1, 14, 15)),
        ),
    )
    director, step = arena.state[Director], arena.content.rules.director.step
    arena.step(ticks=5)
    knight_dies(arena)
    arena.step(ticks=474)
    assert director.scale == 1

    kill_enemies(arena)
    first = 1 + step * (-0.15 / 3 + 0.10 * 4 / 8)
    assert director.scale == approx(first)
    arena.knight(at=(16, 3))
    kill_enemies(arena)

    assert director.scale == approx(first + step * (1.1 - first))
    assert director.tuning == Difficulty(enemy_count=director.scale)


def test_the_data_says_which_numbers_the_director_multiplies(arena):
    rules = arena.content.rules
    arena.content = replace(
        arena.content, rules=replace(rules, director=replace(rules.director, scales=("enemy_speed",)))
    )

    kill_enemies(arena.open(dynamic=True, zones=(fight(1),)))

    assert arena.state[Director].tuning == Difficulty(enemy_speed=approx(1 + 0.1 * rules.director.step))


def test_switched_off_the_director_stays_at_one(arena):
    kill_enemies(arena.open(dynamic=False, zones=(fight(1),)))

    assert arena.state[Director].scale == 1


def test_a_bot_allys_free_death_puts_no_pressure_on_the_director(arena):
    arena.open(dynamic=True, bots=1, start=MIDDLE, zones=(fight(1),))
    arena.step(ticks=5)
    knight_dies(arena, 1)

    kill_enemies(arena)

    assert len(arena.match.summary().deaths) == 1
    assert arena.state[Director].scale == approx(1 + 0.1 * arena.content.rules.director.step)


def test_an_earlier_zones_kills_do_not_count_toward_the_next(arena):
    west, east = (
        fight(3, area=(1, 1, 13, 15), spawns=((9.5, 9.5),)),
        fight(1, name="east", area=(15, 1, 14, 15)),
    )
    kill_enemies(arena.open(dynamic=True, zones=(west, east)))
    director, step = arena.state[Director], arena.content.rules.director.step
    first = director.scale
    arena.knight(at=(16, 3))
    arena.step(ticks=1200)

    kill_enemies(arena)

    assert director.scale == approx(first + step * (1 + 0.1 * 4 / 20 - first))
