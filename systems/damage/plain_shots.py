"""The damage system's fast path for a batch of shots. A test checks it against the ordinary path.

A hit is plain if its bullet does nothing more than hurt and shove one body, and that body either has no
defence and survives, or is ignoring every hit. Such a hit needs no `Hit`, only its event.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from components.bullets import (
    DAMAGE,
    ID,
    IGNORED_BY,
    KNOCKBACK,
    OWNER,
    PATH,
    PIERCES,
    SEAT,
    SPLITS,
    STYLE,
    VX,
    VY,
    X,
    Y,
)
from components.events import Events, HitResolved
from components.requests import Hit, ShotBatch
from systems.bullets.shot_hits import MIN_SPEED, shot_hit
from systems.damage.victims import victims
from systems.support.tick import Tick


def resolve_plain_shots(tick: Tick, batch: ShotBatch) -> Iterator[Hit]:
    """Resolve each plain hit, and yield each of the others for the caller to resolve, all in their order."""
    table, events, by_entity = batch.table, tick[Events], victims()
    velocities = table[VX : VY + 1]
    squares = velocities * velocities
    directions = velocities / np.maximum(np.sqrt(squares[0] + squares[1]), MIN_SPEED)
    # The bodies that have ignored a hit on this tick, and so will ignore the rest, each with its defence.
    ignoring: dict[int, str] = {}
    spent = -1  # The last bullet that landed. Its other hits come straight after, and are skipped.
    hits = zip(
        range(len(batch.bullets)),
        batch.bullets,
        batch.struck,
        _are_plain(batch).tolist(),
        zip(*table[X : Y + 1].tolist(), strict=True),
        zip(*directions.tolist(), strict=True),
        *table[DAMAGE : KNOCKBACK + 1].tolist(),
        *table.take((SEAT, OWNER, IGNORED_BY), 0).astype(np.int64).tolist(),
        strict=True,
    )
    for n, bullet, (body, box), is_plain, at, direction, damage, knockback, seat, owner, ignored_by in hits:
        victim = by_entity[body]
        if bullet == spent or victim is None or victim.health.points <= 0:
            continue
        multiplier = victim.boxes[box].multiplier
        damage *= multiplier
        if is_plain and victim.is_plain and damage < victim.health.points:
            victim.health.points -= damage
            if knockback:
                victim.shove(tick.now, direction, knockback)
            batch.landed.append(spent := bullet)
            # Filling in an empty event takes a third as long as calling its class with eleven keywords.
            event = object.__new__(HitResolved)
            event.outcome, event.defence, event.damage = "landed", "", damage
        elif is_plain and body in ignoring:
            batch.ignored[bullet] = body
            if ignored_by == body:
                continue
            event = object.__new__(HitResolved)
            event.outcome, event.defence, event.damage = "ignored", ignoring[body], 0.0
        else:
            hit = shot_hit(table[:, n].tolist(), bullet, (body, box), batch.styles)
            yield hit
            if hit.outcome == "ignored":
                ignoring[body] = hit.defence
            continue
        event.at, event.body, event.seat = at, body, victim.seat
        event.direction, event.by_seat, event.by_body = direction, seat, owner
        event.means, event.weak_point = "shot", multiplier > 1
        events.append(event)
    batch.drop_hits()


def _are_plain(batch: ShotBatch) -> NDArray[np.bool_]:
    """For each hit, whether it is its bullet's first, and the bullet has no effect that needs a `Hit`."""
    table = batch.table
    is_plain_style = np.array([not (style.statuses or style.bursts_into) for style in batch.styles])
    plain: NDArray[np.bool_] = is_plain_style.take(table[STYLE].astype(np.intp))
    plain &= ~table.take((PIERCES, SPLITS, PATH), 0).any(axis=0)
    # One bullet's hits lie next to each other.
    plain[1:] &= table[ID, 1:] != table[ID, :-1]
    return plain
