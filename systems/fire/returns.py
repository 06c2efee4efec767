"""Shots that come back to the body that threw them."""

import esper
import numpy as np

from components import PlayerControlled, Transform, Weapon
from components.bullets import ATTACK, OUTBOUND, OWNER, PATH, RETURNING, VX, VY, BulletPool, X, Y
from components.events import Events, ShotCaught
from systems.bodies.lookups import position, seat_of
from systems.bullets.pool import live, remove
from systems.physics.geometry import distance, length
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.weapons import WeaponPlan
from systems.weapons.constraints import InFlight

CATCH_RADIUS = 0.7
"""Tiles from its owner at which a returning shot is caught."""


class ReturnSystem(System):
    """Steer each returning shot at its owner, catch those that arrive, and count the throws still out."""

    reads = (Transform, PlayerControlled)
    writes = (BulletPool, Weapon)
    appends = (ShotCaught,)

    def process(self, tick: Tick) -> None:
        pool = tick[BulletPool]
        if not pool.any_thrown:
            return
        caught = [
            column for column in (live(pool)[PATH] == RETURNING).nonzero()[0].tolist() if _steer(pool, column)
        ]
        for owner in dict.fromkeys(int(pool.table.item(OWNER, column)) for column in caught):
            tick[Events].append(ShotCaught(at=position(owner), body=owner, seat=seat_of(owner)))
        remove(pool, np.array(caught, np.intp))
        thrown = live(pool)[:, live(pool)[PATH] <= OUTBOUND]
        pool.any_thrown = bool(thrown.size)
        _count_throws(tick, dict(zip(thrown[ATTACK].tolist(), thrown[OWNER].tolist(), strict=True)))


def _steer(pool: BulletPool, column: int) -> bool:
    """Point a shot at its owner, keeping its speed. Returns whether it has arrived."""
    table, owner = pool.table, int(pool.table.item(OWNER, column))
    if not esper.entity_exists(owner):
        return False
    (x, y), (goal_x, goal_y) = (table.item(X, column), table.item(Y, column)), position(owner)
    gap, speed = distance((x, y), (goal_x, goal_y)), length(table.item(VX, column), table.item(VY, column))
    if gap <= CATCH_RADIUS + speed:
        return True
    table[VX, column], table[VY, column] = (goal_x - x) * speed / gap, (goal_y - y) * speed / gap
    return False


def _count_throws(tick: Tick, owners: dict[float, float]) -> None:
    """Update each `InFlight` limit. `owners` maps the id of each attack still in the air to its owner."""
    for entity, (weapon,) in query(Weapon):
        for slot in weapon.armed.values():
            limit = tick.definitions[WeaponPlan][slot.weapon].limit
            if limit and isinstance(limit[1], InFlight):
                slot.states[limit[0],].level = list(owners.values()).count(entity)
