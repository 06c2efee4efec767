"""Turns beams, lobbed shots and ground hazards into hits."""

from collections.abc import Iterator

import esper

from components import Health, Hurtboxes, Statuses, Team, Transform
from components.board import Ground
from components.events import Events, HazardBegan, HazardKind
from components.hazards import Emitters, Hazard, Hazards
from components.requests import Hit, HitKind, Hits, ResolvedHits
from components.units import Vec, ticks
from systems.bodies.hurtboxes import AttackArea, gather_targets, opponents_within
from systems.bodies.lookups import is_stunned, position
from systems.bodies.teams import is_enemy_team
from systems.physics.geometry import ahead, distance, distance_to_segment, toward
from systems.physics.ground import clear_fraction, in_sight, last_clear_point
from systems.support.system import System
from systems.support.tick import Tick
from systems.weapons.hazards import beam_direction, burst, is_harmless

MEANS: dict[HazardKind, HitKind] = {"beam": "beam", "lob": "blast", "ground": "hazard"}
PULSE = 0.25
"""Seconds between the hits of one attack on a body that stays in it."""
MAX_OWNER_STEP = 0.9
"""Tiles. If a beam's owner moves further in one tick, it has teleported, and the beam goes out."""

Touch = tuple[int, int, Vec]
"""A body, the index of its hurtbox, and where that is."""


class HazardSystem(System):
    """Move beams with their owners, queue hits on opponents in active hazards, and remove expired ones."""

    reads = (Transform, Hurtboxes, Team, Health, Statuses, Ground, ResolvedHits)
    writes = (Hazards,)
    appends = (Hits, Emitters, HazardBegan)

    def process(self, tick: Tick) -> None:
        hazards = tick[Hazards]
        if not hazards:
            return
        hazards[:] = [each for each in hazards if tick.now < each.ends_at and _move_with_owner(tick, each)]
        # These are the last tick's hits. One that a dash ignored is tried again at once.
        resolved = [
            hit for hit in tick[ResolvedHits] if hit.means in MEANS.values() and hit.outcome != "ignored"
        ]
        queued: set[tuple[int, int]] = set()
        for hazard in hazards:
            if hazard.kind == "beam":
                end = ahead(hazard.at, beam_direction(hazard, tick.now), hazard.reach)
                hazard.length = hazard.reach * clear_fraction(tick[Ground], hazard.at, end)
            if tick.now == hazard.active_at:
                _begin(tick, hazard)
            if tick.now >= hazard.active_at:
                for hit in resolved:
                    if hit.attack_id == hazard.attack_id:
                        hazard.spared_until[hit.target] = tick.now - 1 + ticks(PULSE)
                _queue_hits(tick, hazard, queued)


def _move_with_owner(tick: Tick, hazard: Hazard) -> bool:
    """Move a beam with the body that holds it. Returns False if that body can hold it no longer."""
    if not hazard.held_by:
        return True
    if not esper.entity_exists(hazard.held_by) or is_stunned(hazard.held_by):
        return False
    (x, y), before = position(hazard.held_by), hazard.origin
    if (x, y) != before:
        moved = hazard.at[0] + x - before[0], hazard.at[1] + y - before[1]
        hazard.origin, hazard.at = (x, y), last_clear_point(tick[Ground], (x, y), moved)
    return distance(before, (x, y)) <= MAX_OWNER_STEP


def _begin(tick: Tick, hazard: Hazard) -> None:
    by, hostile = hazard.by, is_enemy_team(tick.mode, hazard.by.team)
    tick[Events].append(
        HazardBegan(
            at=hazard.at,
            seat=by.seat,
            kind=hazard.kind,
            radius=hazard.radius,
            hostile=hostile,
            harmless=is_harmless(tick, hazard),
        )
    )
    if hazard.bursts_into:
        burst(tick, hazard.bursts_into, by, hazard.at, hazard.direction)


def _queue_hits(tick: Tick, hazard: Hazard, queued: set[tuple[int, int]]) -> None:
    """Hit each opponent in a hazard. Overlapping hazards of one volley hit a body only once."""
    touching = []
    for body, hurtbox, at in (_in_beam if hazard.kind == "beam" else _in_circle)(tick, hazard):
        if tick.now < hazard.spared_until.get(body, 0) or (hazard.attack_id, body) in queued:
            continue
        queued.add((hazard.attack_id, body))
        touching.append(body)
        tick[Hits].append(
            Hit(
                target=body,
                by=hazard.by,
                means=MEANS[hazard.kind],
                damage=hazard.damage,
                at=at,
                direction=toward(hazard.at, at) or hazard.direction,
                attack_id=hazard.attack_id,
                hurtbox=hurtbox,
                knockback=hazard.knockback,
                statuses=hazard.statuses,
                last_ignored_by=body if body in hazard.touching else 0,
            )
        )
    hazard.touching = tuple(touching)


def _in_circle(tick: Tick, hazard: Hazard) -> Iterator[Touch]:
    area = AttackArea(*hazard.at, hazard.radius, hazard.by.team, hazard.at)
    return (found[1:] for found in opponents_within(tick[Ground], [area]))


def _in_beam(tick: Tick, beam: Hazard) -> Iterator[Touch]:
    targets = gather_targets(beam.by.team)
    if not targets:
        return
    now, before = beam_direction(beam, tick.now), beam_direction(beam, tick.now - 1)
    end = ahead(beam.at, now, beam.length)
    for (body, hurtbox), (x, y, radius, _) in zip(targets.owners, targets.table.T.tolist(), strict=True):
        dx, dy = x - beam.at[0], y - beam.at[1]
        # Far from its owner, a sweeping beam can jump right over a body in one tick.
        crossed = (before[0] * dy - before[1] * dx) * (now[0] * dy - now[1] * dx) < 0
        swept = crossed and now[0] * dx + now[1] * dy > 0 and distance(beam.at, (x, y)) <= beam.reach
        touched = distance_to_segment((x, y), beam.at, end) <= beam.radius + radius
        if (swept or touched) and in_sight(tick[Ground], beam.at, (x, y)):
            yield body, hurtbox, (x, y)
