"""Ammunition that circles its owner as real bullets."""

from components import HeldShot, Identity, PlayerControlled, Team, Transform, Weapon, WeaponSlot
from components.board import Ground
from components.bullets import EXPIRES, HELD, ID, PATH, VX, VY, BulletPool, X, Y
from components.units import TICK_RATE, Vec, ticks
from systems.bodies.lookups import attack_id, attacker
from systems.bullets.pool import held_columns, launch
from systems.bullets.shot import Shot
from systems.physics.geometry import ahead, distance, heading, length
from systems.physics.ground import in_sight, last_clear_point
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.weapons import WeaponPlan
from systems.weapons.constraints import FireContext

MAX_HELD = 64
MAX_STEP = 0.9
"""Tiles. A shot that is further from its place, as after a teleport, is put there without flying."""


class OrbitSystem(System):
    """Keep one bullet circling a body for each shot left in a weapon whose ammunition orbits.

    A held bullet's life is renewed a tick at a time, so it fades by itself when its owner is gone.
    """

    reads = (Transform, Identity, Team, PlayerControlled, Ground)
    writes = (Weapon, BulletPool)

    def process(self, tick: Tick) -> None:
        plans = tick.definitions[WeaponPlan]
        holders = [
            (entity, weapon, slot, (body.x, body.y))
            for entity, (weapon, body) in query(Weapon, Transform)
            for slot in weapon.armed.values()
            if plans[slot.weapon].orbits
        ]
        if holders:
            columns = held_columns(tick[BulletPool])
            for entity, weapon, slot, here in holders:
                _match_ammunition(tick, entity, weapon, slot, here, columns)
                _move_in_ring(tick, slot, here, columns)


def _match_ammunition(
    tick: Tick, entity: int, weapon: Weapon, slot: WeaponSlot, here: Vec, columns: dict[int, int]
) -> None:
    """Spend ammunition for each orbiting bullet that was lost, and add a bullet for each reloaded shot."""
    plan, pool = tick.definitions[WeaponPlan][slot.weapon], tick[BulletPool]
    assert plan.ammunition
    (number, ammunition), context = plan.ammunition, FireContext(tick.now, weapon.interval_scale)
    state = slot.states[number,]
    for place, held in list(slot.held.items()):
        if held.bullet not in columns:
            del slot.held[place]
            if ammunition.allows(state, context):
                ammunition.spend(state, context)
    missing = min(ammunition.left(state, context), MAX_HELD) - len(slot.held)
    if missing <= 0:
        return
    empty_places = [each for each in range(min(ammunition.capacity, MAX_HELD)) if each not in slot.held]
    for place in empty_places[:missing]:
        shot, column = Shot.of(plan.spawner.projectile, (1.0, 0.0)), pool.count
        shot.path, shot.bursts_into, shot.sprite = None, "", ammunition.sprite or shot.sprite
        launch(tick, [(here, shot)], attacker(entity), attack_id(entity, tick.now))
        if pool.count > column:
            pool.table[PATH, column] = HELD
            slot.held[place] = HeldShot(bullet=int(pool.table[ID, column]), since=tick.now)
            columns[slot.held[place].bullet] = column


def _move_in_ring(tick: Tick, slot: WeaponSlot, here: Vec, columns: dict[int, int]) -> None:
    """Give each held bullet the velocity that takes it to its place in the ring on this tick."""
    plan, pool, ground = tick.definitions[WeaponPlan][slot.weapon], tick[BulletPool], tick[Ground]
    assert plan.ammunition
    ammunition, table = plan.ammunition[1], pool.table
    turned = (tick.now - slot.armed_at) * ammunition.orbit_speed / TICK_RATE
    for place, held in slot.held.items():
        # A new shot drifts out from the body, so that it cannot appear on top of a knight.
        grown = min(1.0, (tick.now - held.since + 1) / max(1, ticks(2 * tick.rules.least_telegraph)))
        outward = heading((turned + 360 * place / min(ammunition.capacity, MAX_HELD)) % 360)
        goal = last_clear_point(ground, here, ahead(here, outward, ammunition.orbit * grown))
        column = columns[held.bullet]
        at = table.item(X, column), table.item(Y, column)
        if distance(at, goal) > MAX_STEP or not in_sight(ground, at, goal):
            at = table[X, column], table[Y, column] = goal
        step = goal[0] - at[0], goal[1] - at[1]
        table[VX, column], table[VY, column] = step
        table[EXPIRES, column] = tick.now + 1
        pool.top_speed = max(pool.top_speed, length(*step))
