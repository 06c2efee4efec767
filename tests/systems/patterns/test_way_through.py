"""Every enemy weapon can be dodged on foot with a human's reaction, or says that it needs a dash."""

import zlib
from dataclasses import replace

import pytest

from game.content import load
from scripts.find_way_through import enemy_weapons, find_way_through
from systems.bullets.shot import Projectile
from systems.weapons import WeaponPlan
from systems.weapons.area_spawners import BeamSpawner, LobSpawner
from systems.weapons.spawners import Ring, Single

BUILT_IN = load().content


@pytest.mark.parametrize(
    "weapon", [name for name in enemy_weapons(BUILT_IN) if not BUILT_IN.weapons[name].needs_dash]
)
def test_each_enemy_weapon_has_a_way_through(weapon):
    seed = zlib.crc32(weapon.encode()) % 6

    assert find_way_through(BUILT_IN, weapon, seed), f"run: python -m scripts.find_way_through {weapon}"


@pytest.mark.parametrize(
    ("spawner", "is_fair"),
    [
        (Ring(count=200, projectile=Projectile(speed=14.0)), False),
        (Single(projectile=Projectile(speed=600.0, radius=2.0)), False),
        (LobSpawner(radius=8.0, warning=0.4), False),
        (LobSpawner(radius=1.2, warning=0.6), True),
        (BeamSpawner(count=2, sweep=360.0, duration=0.5, length=40.0), False),
        (BeamSpawner(sweep=60.0), True),
    ],
)
def test_the_search_tells_fair_from_unfair(spawner, is_fair):
    content = replace(BUILT_IN, weapons={**BUILT_IN.weapons, "trial": WeaponPlan(spawner=spawner)})

    assert (find_way_through(content, "trial", 0) is not None) == is_fair
