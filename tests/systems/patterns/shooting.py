"""An enemy that fires a given weapon at a knight."""

from components import Brain, Knockback, Motion, Weapon, events
from systems.weapons import WeaponPlan
from systems.weapons.constraints import Cadence

GUNNER, KNIGHT = (10.0, 8.5), (18.0, 8.5)


def gunner(arena, weapon, knight=KNIGHT, rows=None, **options):
    """Open the arena with a fixed Scorpion. The weapon is a name from the guide, or a spawner."""
    if not isinstance(weapon, str):
        arena.define("weapons", gun=WeaponPlan(constraints=(Cadence(interval=60),), spawner=weapon))
        weapon = "gun"
    arena.open(*[rows] if rows else [], start=knight, **options)
    return arena.spawn(
        "scorpion", GUNNER, Weapon(slots={"main": weapon}), Brain(tree="turret"), without=[Motion, Knockback]
    )


def fired(arena, *arguments, **options):
    """The same, stepped to the tick of the first volley."""
    body = gunner(arena, *arguments, **options)
    arena.until(events.ShotFired)
    return body


def knight_deaths(arena):
    return [died.cause for died in arena.seen(events.Died) if died.seat == 0]
