"""Bodies and things as they are drawn, and the warnings that they give."""

from components import (
    Brain,
    Dash,
    Footing,
    Guard,
    Health,
    Hurtbox,
    Hurtboxes,
    Identity,
    Intent,
    Look,
    Melee,
    Pilot,
    Protection,
    Shield,
    Statuses,
    Stock,
    Switch,
    Transform,
    Traversal,
    Usable,
    Weapon,
)
from components.scene import Actor, Pose, Telegraph
from components.units import TICK_RATE, ticks
from systems.support.bodies import boons_of, hurtbox_centre, is_stunned
from systems.support.geometry import ahead, rotated
from systems.support.query import query
from systems.support.tick import Tick
from systems.support.weapons import Spawner
from systems.support.weapons.slots import ammunition

RECOIL_TICKS = 10
GESTURE_TICKS = 30
SHOT_LINE = 3.0
"""Tiles."""
ARRIVAL_RADIUS = 0.7
ORB_ID = 2**31 - 1
"""The orb is no entity, so it takes an id that none will reach."""

Actors = dict[int, Actor]


def actors_and_telegraphs(tick: Tick) -> tuple[tuple[Actor, ...], tuple[Telegraph, ...]]:
    """Every entity that has a look, and every warning on the floor."""
    actors = _standing_and_walking()
    telegraphs = [
        Telegraph("arrival", *arrival.at, ARRIVAL_RADIUS, _share(tick.now, arrival.begins_at, arrival.due_at))
        for arrival in tick.board.arrivals
        if arrival.due_at > arrival.begins_at
    ]
    _show_bodies(actors)
    _show_things(tick, actors)
    _show_defences(tick, actors)
    _show_gestures(tick, actors)
    _show_weapons(tick, actors, telegraphs)
    _show_dashes(tick, actors, telegraphs)
    _show_swings(tick, actors, telegraphs)
    return tuple(actors.values()), tuple(telegraphs)


def _share(now: int, start: int, end: int) -> float:
    return (now - start) / (end - start) if start <= now < end else float(now >= end)


def _pose(actor: Actor, pose: Pose, now: int, start: int, end: int) -> None:
    actor.pose, actor.progress = pose, _share(now, start, end)


def _standing_and_walking() -> Actors:
    actors = {}
    for entity, (body, look, identity) in query(Transform, Look, Identity):
        actors[entity] = Actor(
            entity, "prop", identity.archetype, look, body.x, body.y, body.facing, body.aim
        )
    for entity, (intent, _) in query(Intent, Look):
        if intent.move != (0.0, 0.0):
            actors[entity].pose = "walk"
    return actors


def _show_bodies(actors: Actors) -> None:
    for entity, (hurtboxes, health, body, _) in query(Hurtboxes, Health, Transform, Look):
        actor, boxes = actors[entity], hurtboxes.boxes
        actor.role = "enemy"
        actor.radius = boxes[0].radius
        actor.health = health.points / health.full
        if len(boxes) > 1:
            actor.weak_points = _weak_points(body, boxes)
    for entity, (pilot, _) in query(Pilot, Look):
        actors[entity].role, actors[entity].seat = "knight", pilot.seat
        if any(boon.lethal_dash for boon in boons_of(entity)):
            actors[entity].marks += ("lethal_dash",)
    for entity, (footing, _) in query(Footing, Look):
        if footing.wet_ticks:
            actors[entity].marks += ("wading",)
    for entity, (statuses, _) in query(Statuses, Look):
        if statuses.active:
            actors[entity].marks += tuple(statuses.active)


def _weak_points(body: Transform, boxes: tuple[Hurtbox, ...]) -> tuple[tuple[float, float, float], ...]:
    weak = [(hurtbox_centre(body, box), box.radius) for box in boxes if box.multiplier > 1]
    return tuple((x - body.x, y - body.y, radius) for (x, y), radius in weak)


def _show_things(tick: Tick, actors: Actors) -> None:
    for entity, (stock, _) in query(Stock, Look):
        actor = actors[entity]
        actor.role, actor.label, actor.marks = "pickup", stock.refusal, ("absent",) if stock.taken else ()
    for entity, (usable, _) in query(Usable, Look):
        actor = actors[entity]
        actor.seat, actor.label, actor.cost = usable.nearest_to, usable.label, usable.cost
        if usable.uses and usable.used >= usable.uses:
            actor.pose, actor.marks = "on", ("spent",)
    for entity, (switch, _) in query(Switch, Look):
        actors[entity].marks += (switch.works_by,)
        if switch.on:
            actors[entity].pose = "on"
            if switch.holds:
                _pose(actors[entity], "on", tick.now, switch.until - ticks(switch.holds), switch.until)
    if tick.board.level.orb:
        orb, sprite = tick.board.orb, tick.rules.orb.sprite
        actors[ORB_ID] = Actor(
            ORB_ID, "orb", sprite, Look(sprite=sprite), *orb.at, seat=orb.bearer, marks=(orb.state,)
        )


def _show_defences(tick: Tick, actors: Actors) -> None:
    for entity, (shield, _) in query(Shield, Look):
        actors[entity].marks += ("shielded",) * bool(shield.charges) + ("protected",) * (
            tick.now < shield.protects_until
        )
    for entity, (protection, _) in query(Protection, Look):
        if tick.now < protection.until:
            actors[entity].marks += ("protected",)
    for entity, _ in query(Guard, Look):
        if not is_stunned(entity):
            actors[entity].marks += ("guarded",)


def _show_weapons(tick: Tick, actors: Actors, telegraphs: list[Telegraph]) -> None:
    now, plans = tick.now, tick.content.weapons
    for entity, (weapon, _) in query(Weapon, Look):
        for slot in weapon.armed.values():
            plan = plans[slot.weapon]
            if slot.charging_since is not None:
                actor = actors[entity]
                _pose(actor, "wind_up", now, slot.charging_since, slot.charged_at)
                if actor.role != "knight":
                    telegraphs += _warnings(actor, plan.spawner)
            elif (slot.volleys_left or now - slot.fired_at < RECOIL_TICKS) and actors[
                entity
            ].role != "knight":
                actors[entity].pose = "attack"
                actors[entity].progress = (now - slot.fired_at) % RECOIL_TICKS / RECOIL_TICKS
            if plan.ammunition and (found := ammunition(plan, weapon, slot, now)) and found[0].sprite:
                actors[entity].ammo_sprite, actors[entity].ammo = found[0].sprite, found[1]


def _warnings(actor: Actor, spawner: Spawner) -> list[Telegraph]:
    """A ring, or a line along the aim and along each edge of a fan."""
    angles = spawner.angles(0) if spawner.telegraph == "shot" else []
    return [
        Telegraph(
            spawner.telegraph,
            actor.x,
            actor.y,
            spawner.muzzle,
            actor.progress,
            rotated(actor.aim, angle),
            SHOT_LINE,
            actor.id,
        )
        for angle in dict.fromkeys((0.0, *angles[:1], *angles[-1:]))
    ]


def _show_gestures(tick: Tick, actors: Actors) -> None:
    """A knight raising a heavy swing, and an enemy that summons or blesses."""
    for entity, (_, intent, _) in query(Pilot, Intent, Look):
        if intent.strike_held > 0:
            _pose(actors[entity], "wind_up", intent.strike_held, 0, ticks(tick.rules.heavy_hold))
    for entity, (brain, _) in query(Brain, Look):
        if tick.now < brain.gestured_at + GESTURE_TICKS:
            _pose(actors[entity], "attack", tick.now, brain.gestured_at, brain.gestured_at + GESTURE_TICKS)


def _show_dashes(tick: Tick, actors: Actors, telegraphs: list[Telegraph]) -> None:
    now = tick.now
    for entity, (dash, _) in query(Dash, Look):
        actor = actors[entity]
        if now < dash.starts_at:
            _pose(
                actor,
                "wind_up",
                now,
                dash.starts_at - ticks(max(dash.wind_up, tick.rules.least_telegraph)),
                dash.starts_at,
            )
            here, reach = (actor.x, actor.y), dash.speed * (dash.ends_at - dash.starts_at) / TICK_RATE
            telegraphs.append(
                Telegraph("charge", *here, dash.strike_radius, actor.progress, dash.heading, reach, entity)
            )
        elif now < dash.ends_at:
            _pose(actor, "dash", now, dash.starts_at, dash.ends_at)
    for entity, (traversal, _) in query(Traversal, Look):
        if traversal.sliding:
            actors[entity].pose = "slide"
        elif now < traversal.lands_at:
            _pose(actors[entity], "vault", now, traversal.took_off_at, traversal.lands_at)


def _show_swings(tick: Tick, actors: Actors, telegraphs: list[Telegraph]) -> None:
    now = tick.now
    for entity, (melee, _) in query(Melee, Look):
        if (swing := melee.swing) is None or actors[entity].pose == "dash":
            continue
        actor = actors[entity]
        if now < swing.active_at:
            _pose(actor, "wind_up", now, swing.began_at, swing.active_at)
        elif now < swing.recovers_at:
            _pose(actor, "attack", now, swing.active_at, swing.recovers_at)
        else:
            _pose(actor, "recover", now, swing.recovers_at, swing.ends_at)
        if now < swing.recovers_at and actor.role != "knight":
            attack = tick.content.attacks[swing.attack]
            centre = ahead((actor.x, actor.y), swing.direction, attack.ahead)
            progress = _share(now, swing.began_at, swing.active_at)
            telegraphs.append(
                Telegraph("swing", *centre, attack.radius, progress, swing.direction, body=entity)
            )
