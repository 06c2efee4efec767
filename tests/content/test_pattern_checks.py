"""Patterns that could not work are refused as they load."""

import pytest

from game.content import load
from tests.content.sketch import HALL, hall_things, sketch, thing


def bursting(into, count=2):
    return f'spawner = {{ kind = "ring", count = {count}, projectile = {{ bursts_into = "{into}" }} }}'


REFUSED = {
    "bursts for ever: a > a": {"weapons/a.toml": bursting("a")},
    "bursts for ever: a > b > a": {"weapons/a.toml": bursting("b"), "weapons/b.toml": bursting("a")},
    "bursts for ever: c > c": {
        "weapons/c.toml": bursting("sting") + '\n[[layers]]\nkind = "lob"\nprojectile = { bursts_into = "c" }'
    },
    "bursts more than the limit of 6": {
        f"weapons/w{n}.toml": bursting(f"w{n + 1}" if n < 8 else "", 1) for n in range(9)
    },
    "over the limit of 20,000": {"weapons/a.toml": bursting("b", 200), "weapons/b.toml": bursting("", 200)},
    "missing": {"weapons/a.toml": bursting("missing")},
    "give it a lifetime": {
        "weapons/a.toml": 'spawner = { kind = "single", projectile = { path = [{ speed = 0 }] } }'
    },
    "applies only to bullets": {"weapons/a.toml": 'spawner = { kind = "beam", projectile = { wait = 1 } }'},
    "leaves no bullets": {"weapons/a.toml": 'spawner = { kind = "wall", width = 4, opening = 9 }'},
    "a brain cannot give_life": {
        "brains/a.toml": 'root = { kind = "do", actions = [{ kind = "give_life" }] }'
    },
    "cannot wait for a timer": {"quests/a.toml": 'when = "timer"\ntext = "Wait"'},
    "spawns for ever": {
        "archetypes/a.toml": 'extends = "crawler"\nTriggers = { names = ["a"] }',
        "triggers/a.toml": 'when = "timer"\ndo = [{ kind = "spawn", archetype = "a" }]',
    },
}


@pytest.mark.parametrize("cause", REFUSED)
def test_it_is_refused_with_its_cause(problems_of, cause):
    assert cause in "\n".join(problems_of(REFUSED[cause]))


@pytest.mark.parametrize(
    ("spawner", "can_win"),
    [
        ('kind = "beam"', True),
        ('kind = "single", projectile = { damage = 0, bursts_into = "puddle" }', True),
        ('kind = "single"', False),
    ],
)
def test_the_forecast_knows_that_beams_and_hazards_pass_a_guard(make_mod, problems_of, spawner, can_win):
    zone = thing("zone", 1, 1, 12, 5, name="first", waves="turtle*1")
    files = {
        "levels/a.tmx": sketch(HALL, [zone, *hall_things()[1:]]),
        "archetypes/turtle.toml": 'extends = "crawler"\nGuard = { arc = 360 }',
        "archetypes/knight.toml": 'extends = "knight"\nWeapon = { slots = { main = "mine" } }',
        "weapons/mine.toml": f"spawner = {{ {spawner} }}",
        "weapons/puddle.toml": 'spawner = { kind = "hazard", at = "self" }',
    }

    if can_win:
        assert load([make_mod(files)]).content.levels["a"]
    else:
        assert "nothing on this map can hurt" in "\n".join(problems_of(files))
