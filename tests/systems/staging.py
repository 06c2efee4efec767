"""Short ways to set a scene in the arena and to read what came of it."""

from math import atan2, degrees, hypot
from typing import NamedTuple

import numpy as np

from components import Command, EncounterMember, Hand, Health, bullets, events
from components.bullets import BulletPool
from components.definitions import Archetype
from components.level import Rect, Zone
from components.requests import StatusGrants
from components.units import ENEMY_TEAM
from game.testing.arena import aim, move
from systems.bullets.pool import live
from systems.support.query import query
from systems.weapons import WeaponPlan, spawners

IDLE, FIRE, DASH, USE = Command(), aim(1, 0, fire=True), Command(dash=True), Command(use=True)
MIDDLE = (10.5, 8.5)
"""A spot from which the whole height of the open floor is in view."""


class Bullet(NamedTuple):
    x: float
    y: float
    angle: float
    speed: float
    damage: float
    hostile: bool
    marks: tuple


def floor(*patches, width=30, height=17):
    """Rows of open floor with a wall all round. Each patch is a mark and then x, y, width and height."""
    grid = np.full((height, width), "#")
    grid[1:-1, 1:-1] = "."
    for mark, x, y, wide, high in patches:
        grid[y : y + high, x : x + wide] = mark
    return "\n".join("".join(row) for row in grid)


def fight(*waves, name="hall", area=(1, 1, 28, 15), spawns=((22.5, 8.5),), **zone):
    """A zone, by default over the whole open floor. A wave is a dict of counts, or a number of effigies."""
    waves = tuple(tuple(wave.items()) if isinstance(wave, dict) else (("effigy", wave),) for wave in waves)
    return Zone(name=name, area=Rect(*area), waves=waves, spawns=spawns, **zone)


def part(arena, archetype, kind):
    """An archetype's component as its file gives it, for the figures that are tuned."""
    return next(each for each in arena.content.archetypes[archetype].components if type(each) is kind)


def define(arena, name, parent, *extra):
    """A new archetype, as `extends` would make it."""
    arena.define(
        "archetypes", **{name: Archetype(name, (*arena.content.archetypes[parent].components, *extra))}
    )


def arm(arena, *rules, spawner=None, changes=(), **level):
    """Open the arena with the knight in the middle, holding a weapon of these constraints."""
    plan = WeaponPlan(constraints=rules, spawner=spawner or spawners.Single(), modifiers=changes)
    arena.define("weapons", lance=plan)
    return arena.open(start=MIDDLE, **level).knight()


def dummy(arena, at, *extra):
    """A fixed enemy that outlasts the test."""
    return arena.spawn("effigy", at, Health(points=1000), *extra)


def lost(arena, entity):
    health = arena.get(entity, Health)
    return health.full - health.points


def of(happened, kind):
    return [event for event in happened if isinstance(event, kind)]


def hits_on(arena, entity):
    return [hit for hit in arena.seen(events.HitResolved) if hit.body == entity]


def actor(arena, entity):
    return next(each for each in arena.scene.actors if each.id == entity)


def marks(arena, entity):
    return actor(arena, entity).marks


def shots(arena):
    """The live bullets, oldest first, with angles in degrees and speeds in tiles a second."""
    pool = arena.state[BulletPool]
    return [
        Bullet(
            row[bullets.X],
            row[bullets.Y],
            degrees(atan2(row[bullets.VY], row[bullets.VX])),
            60 * hypot(row[bullets.VX], row[bullets.VY]),
            row[bullets.DAMAGE],
            row[bullets.TEAM] == ENEMY_TEAM,
            pool.styles[int(row[bullets.STYLE])].marks,
        )
        for row in sorted(live(pool).T.tolist(), key=lambda row: row[bullets.ID])
    ]


def angle_to(start, end):
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def ticks_until(arena, kind, *commands, limit=1200):
    began = arena.match.tick
    arena.until(kind, *commands, limit=limit)
    return arena.match.tick - began


def watch(arena, count, look, *commands):
    """What `look` gives after each of some ticks."""
    seen = []
    for _ in range(count):
        arena.step(*commands)
        seen.append(look())
    return seen


def knight_dies(arena, *seats):
    """Shoot the knights of some seats, by default the first, on one tick."""
    for seat in seats or (0,):
        arena.hostile_shot(at=arena.position(arena.knight(seat=seat)), range=0.001)
    return arena.step()


def slay(arena, enemy, seat=0):
    """Lay a shot on an enemy that kills it on the next tick."""
    arena.friendly_shot(at=arena.position(enemy), seat=seat, damage=1e6, range=0.001)


def kill_enemies(arena, until=events.ZoneCleared):
    """Kill each enemy as it arrives, up to an event. Returns the events meanwhile."""
    happened = []
    for _ in range(3000):
        arena.match.enter()
        for enemy, _ in query(EncounterMember):
            slay(arena, enemy)
        happened += (latest := arena.step())
        if of(latest, until):
            return happened
    raise AssertionError(f"no {until.__name__}")


def collect(arena, archetype, seat=0):
    """Put a pickup under a knight for a tick."""
    arena.spawn(archetype, arena.position(arena.knight(seat=seat)))
    return arena.step()


def afflict(arena, entity, status, times=1):
    arena.state[StatusGrants] += [(entity, status)] * times
    return arena.step()


def set_hand(arena, *cards, seat=0):
    arena.match.enter()
    query(Hand)[seat][1][0].cards = list(cards)


def play(arena, *cards):
    set_hand(arena, *cards)
    return arena.step(Command(play_card=True), ticks=len(cards))


def random_command(dice):
    """A hand mashing the pad."""
    return Command(
        move=move(dice.uniform(-1.5, 1.5), dice.uniform(-1.5, 1.5)).move,
        aim=aim(dice.uniform(-1, 1), dice.uniform(-1, 1)).aim,
        fire=dice.random() < 0.7,
        dash=dice.random() < 0.4,
        melee=dice.random() < 0.3,
        play_card=dice.random() < 0.2,
        use=dice.random() < 0.2,
    )
