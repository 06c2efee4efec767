"""Explodes, splits and removes bullets after their hits have been resolved."""

import numpy as np

from components.bullets import (
    BLAST,
    DAMAGE,
    EXPIRES,
    HOMING,
    ID,
    IGNORED_BY,
    OUTBOUND,
    OWNER,
    PATH,
    PIERCES,
    RADIUS,
    RETURNING,
    SEAT,
    SPLITS,
    STYLE,
    TEAM,
    VX,
    VY,
    BulletPool,
    X,
    Y,
)
from components.events import Events, ShotsCleared
from components.grid import Floats, Indices
from components.hazards import MAX_EMITTERS, Emitters
from components.requests import Blast, Blasts, ResolvedHits, ShotBatch, ShotClears
from components.units import LONG_AGO, ticks
from systems.bullets.pool import add, live, remove, remove_opposing
from systems.bullets.shot_hits import shooter
from systems.physics.geometry import heading, unit
from systems.support.system import System
from systems.support.tick import Tick
from systems.weapons.hazards import burst

SPLIT_ANGLE = 32.0
"""Degrees to each side at which a bullet's two splinters fly."""
SPLINTER_DAMAGE = 0.6
SPLINTER_SIZE = 0.8
"""A splinter's damage and size, as fractions of its parent's."""
SPLINTER_SECONDS = 0.6
RETURN_SECONDS = 2.0
"""The longest that a returning shot chases its owner."""
MAX_BLASTS = 64
"""The limit on bullets that explode in one tick."""


class ImpactSystem(System):
    """Explode, split and remove the bullets that hit something, ran out or were cleared away."""

    reads = (ResolvedHits,)
    writes = (BulletPool, ShotClears, ShotBatch)
    appends = (Blasts, Emitters, ShotsCleared)

    def process(self, tick: Tick) -> None:
        pool = tick[BulletPool]
        if pool.count:
            self._end_bullets(tick, pool)
        for clear in tick[ShotClears]:
            remove_opposing(pool, clear.by.team, clear.at, clear.radius)
            tick[Events].append(ShotsCleared(at=clear.at, seat=clear.by.seat, radius=clear.radius))
        tick[ShotClears].clear()

    def _end_bullets(self, tick: Tick, pool: BulletPool) -> None:
        _end_on_batched_hits(tick[ShotBatch], pool)
        piercing = _end_on_hits(tick, pool) if tick[ResolvedHits] else []
        bullets = live(pool)
        ended = (bullets[EXPIRES] <= tick.now).nonzero()[0]
        if not (len(ended) or piercing):
            return
        impacts = np.concatenate((np.array(piercing, np.intp), ended)) if piercing else ended
        splits, blasts = pool.table[SPLITS : BLAST + 1].take(impacts, 1)
        if np.count_nonzero(blasts) and len(exploding := impacts[blasts > 0]):
            _explode(tick, pool.table.take(exploding[:MAX_BLASTS], 1))
        if np.count_nonzero(splits) and len(splitting := impacts[splits > 0]):
            # One that only ran out of range fades without splitting.
            _split(tick, pool, splitting[bullets[EXPIRES].take(splitting) != tick.now])
        if pool.any_bursts:
            _burst(tick, pool, ended)
        remove(pool, _turn_back(tick, pool, ended) if pool.any_thrown else ended)


def _end_on_batched_hits(batch: ShotBatch, pool: BulletPool) -> None:
    if batch.landed or batch.ignored:
        pool.table[EXPIRES].put(batch.landed, LONG_AGO)
        pool.table[IGNORED_BY].put(list(batch.ignored), list(batch.ignored.values()))
        batch.landed, batch.ignored = [], {}


def _end_on_hits(tick: Tick, pool: BulletPool) -> list[int]:
    """End each bullet that was absorbed or cannot pierce further. Returns those that pierced and fly on."""
    ids, pierces, splits, expires = (pool.table[row] for row in (ID, PIERCES, SPLITS, EXPIRES))
    pierced, spent = {}, []
    for hit in tick[ResolvedHits]:
        if hit.means != "shot":
            continue
        column = hit.bullet
        if hit.outcome == "ignored":
            pool.table[IGNORED_BY, column] = hit.target
            continue
        if not (hit.pierces or splits.item(column)):
            spent.append(column)
            continue
        number = ids.item(column)
        pool.passed[number] = (*pool.passed.get(number, ()), hit.target)
        if hit.pierces and hit.outcome == "landed" and pierces[column]:
            pierces[column] -= 1
            pierced[column] = True
        else:
            spent.append(column)
    expires.put(spent, LONG_AGO)
    return [column for column in pierced if expires[column] > tick.now]


def _explode(tick: Tick, bullets: Floats) -> None:
    for row in bullets.T.tolist():
        style = tick[BulletPool].styles[int(row[STYLE])]
        by = shooter(row[OWNER], row[SEAT], style.source, row[TEAM])
        tick[Blasts].append(
            Blast(at=(row[X], row[Y]), by=by, radius=row[BLAST], damage=row[DAMAGE], statuses=style.statuses)
        )


def _burst(tick: Tick, pool: BulletPool, ended: Indices) -> None:
    """Fire the weapon of each ended bullet that has one, unless the bullet was spent on a body."""
    bursts = np.array([bool(style.bursts_into) for style in pool.styles])
    spent = {hit.bullet for hit in tick[ResolvedHits] if hit.outcome != "ignored"}
    for column in ended[bursts.take(pool.table[STYLE].take(ended).astype(np.intp))][:MAX_EMITTERS].tolist():
        if column not in spent:
            row = pool.table[:, column].tolist()
            style = pool.styles[int(row[STYLE])]
            by = shooter(row[OWNER], row[SEAT], style.source, row[TEAM])
            burst(tick, style.bursts_into, by, (row[X], row[Y]), unit(row[VX], row[VY]) or (0.0, 1.0))


def _turn_back(tick: Tick, pool: BulletPool, ended: Indices) -> Indices:
    """Start each ended bullet that is outbound on its way back. Returns the others."""
    table, is_outbound = pool.table, pool.table[PATH].take(ended) == OUTBOUND
    touching = {hit.bullet: hit.target for hit in tick[ResolvedHits] if hit.means == "shot"}
    for column in ended[is_outbound].tolist():
        table[PATH, column], table[HOMING, column] = RETURNING, 0
        table[EXPIRES, column] = tick.now + ticks(RETURN_SECONDS)
        # It may hit every body again, except one that it is still inside.
        passed = pool.passed.pop(table.item(ID, column), ())
        table[PIERCES, column] += len(passed)
        if column in touching:
            pool.passed[table.item(ID, column)] = (touching[column],)
    return ended.compress(~is_outbound)


def _split(tick: Tick, pool: BulletPool, parents: Indices) -> None:
    """Add two splinters for each parent, with all of its effects and one generation fewer."""
    splinters = pool.table.take(parents.repeat(2), 1)
    pool.table[SPLITS][parents] = 0
    cos, sin = heading(SPLIT_ANGLE)
    sines = np.array((sin, -sin) * len(parents))
    vx, vy = splinters[VX], splinters[VY]
    splinters[VX], splinters[VY] = vx * cos - vy * sines, vx * sines + vy * cos
    splinters[SPLITS] -= 1
    splinters[PATH, splinters[PATH] <= OUTBOUND] = 0  # Splinters do not return.
    splinters[DAMAGE] *= SPLINTER_DAMAGE
    splinters[RADIUS] *= SPLINTER_SIZE
    splinters[EXPIRES] = tick.now + ticks(SPLINTER_SECONDS)
    for parent, splinter in zip(splinters[ID].tolist(), add(pool, splinters)[ID].tolist(), strict=False):
        if parent in pool.passed:
            pool.passed[splinter] = pool.passed[parent]
