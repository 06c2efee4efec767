"""Builds the Scene's actors from the entities that have a `Look`."""

import esper

from components import (
    Boss,
    Elite,
    Footing,
    Guard,
    Health,
    Hidden,
    Hurtbox,
    Hurtboxes,
    Identity,
    Intent,
    Look,
    Marked,
    PickupState,
    PlayerControlled,
    Protection,
    Shield,
    Stairs,
    Statuses,
    Stock,
    Switch,
    Team,
    Transform,
    Usable,
)
from components.board import Encounters
from components.fixtures import Orb
from components.scene import Actor, Role, Telegraph
from components.units import EMBERS, ENEMY_TEAM, NO_SEAT, ticks
from systems.bodies.lookups import effects_on, hurtbox_centre, is_stunned
from systems.bodies.teams import role_of
from systems.scene_building.attacks import show_attacks
from systems.scene_building.gauges import show_gauges
from systems.scene_building.offers import choice_view
from systems.scene_building.poses import Actors, set_pose
from systems.scene_building.teamwork import show_teamwork
from systems.support.query import cached_query, query
from systems.support.tick import Tick
from systems.triggers.prices import is_spent, price_of


def actors_and_telegraphs(tick: Tick) -> tuple[tuple[Actor, ...], tuple[Telegraph, ...]]:
    """Every entity that has a look, and every warning on the floor."""
    actors = _basic_actors()
    _show_bodies(tick, actors)
    _show_props(tick, actors)
    _show_defences(tick, actors)
    show_gauges(tick, actors)
    telegraphs = show_attacks(tick, actors)
    show_teamwork(tick, actors)
    return tuple(actors.values()), telegraphs


_ActorParts = tuple[int, Role, str, Look, float, Transform, Intent | None, Health | None, Statuses | None]


@cached_query
def _actor_parts() -> list[_ActorParts]:
    rows: list[_ActorParts] = []
    for entity, (body, look, identity) in query(Transform, Look, Identity):
        health, hurtboxes = esper.try_components(entity, Health, Hurtboxes) or (None, None)
        radius = hurtboxes.boxes[0].radius if hurtboxes else 0.0
        intent, statuses = esper.try_component(entity, Intent), esper.try_component(entity, Statuses)
        role: Role = "enemy" if health else "prop"
        rows.append((entity, role, identity.archetype, look, radius, body, intent, health, statuses))
    return rows


@cached_query
def _with_weak_points() -> list[tuple[int, Transform, list[Hurtbox]]]:
    return [
        (entity, body, weak)
        for entity, (hurtboxes, _, body, _) in query(Hurtboxes, Health, Transform, Look)
        if len(hurtboxes.boxes) > 1 and (weak := [box for box in hurtboxes.boxes if box.multiplier > 1])
    ]


def _basic_actors() -> Actors:
    """An idle or walking actor for each entity, which the other steps then add to."""
    # The arguments are positional because that is quicker, and this runs for every actor on every tick.
    return {
        entity: Actor(
            entity,
            role,
            archetype,
            look,
            body.x,
            body.y,
            body.facing,
            body.aim,
            "walk" if intent and intent.move != (0.0, 0.0) else "idle",
            0.0,
            NO_SEAT,
            radius,
            health.points / health.full if health else 1.0,
            (*statuses.active,) if statuses and statuses.active else (),
        )
        for entity, role, archetype, look, radius, body, intent, health, statuses in _actor_parts()
    }


@cached_query
def _off_the_enemy_team() -> list[tuple[int, int]]:
    return [(entity, team.id) for entity, (team, _) in query(Team, Look) if team.id != ENEMY_TEAM]


def _show_bodies(tick: Tick, actors: Actors) -> None:
    for entity, team in _off_the_enemy_team():
        actor = actors[entity]
        actor.team, actor.role = team, role_of(tick.mode, entity)
        if actor.role == "ally":
            actor.seat = esper.component_for_entity(entity, Identity).owner_seat
    for entity, body, boxes in _with_weak_points():
        weak = [(hurtbox_centre(body, box), box.radius) for box in boxes]
        actors[entity].weak_points = tuple((x - body.x, y - body.y, radius) for (x, y), radius in weak)
    for entity, (player, _) in query(PlayerControlled, Look):
        actors[entity].seat = player.seat
        if (effects := effects_on(entity)) and any(effect.lethal_dash for effect in effects):
            actors[entity].marks += ("lethal_dash",)
    for entity, (elite, _) in query(Elite, Look):
        actors[entity].badge = Look(sprite=elite.badge, tint=elite.colour)
    for entity, _ in query(Marked, Look):
        actors[entity].marks += ("marked",)
    for entity, (footing, _) in query(Footing, Look):
        if footing.wet_ticks:
            actors[entity].marks += ("wading",)


def _show_props(tick: Tick, actors: Actors) -> None:
    for entity, (pickup_state, _) in query(PickupState, Look):
        actor = actors[entity]
        actor.role, actor.label, actor.marks = (
            "pickup",
            pickup_state.refusal,
            ("absent",) if pickup_state.taken else (),
        )
    for entity, (usable, _) in query(Usable, Look):
        actor = actors[entity]
        actor.seat, actor.label, actor.cost = usable.nearest_to, usable.label, price_of(tick, entity, usable)
        actor.currency = usable.currency or EMBERS
        if is_spent(entity, usable):
            actor.pose, actor.marks = "on", ("spent",)
    for entity, (stock, _) in query(Stock, Look):
        if stock.relic:
            actors[entity].stock = choice_view(tick, stock.relic, actors[entity].seat)
    for entity, (_, usable, _) in query(Stairs, Usable, Look):
        if tick[Encounters].active and not usable.in_fights:
            actors[entity].marks += ("sealed",)
    for entity, (switch, _) in query(Switch, Look):
        actors[entity].marks += (switch.works_by,)
        if switch.on:
            actors[entity].pose = "on"
            if switch.holds:
                set_pose(actors[entity], "on", tick.now, switch.until - ticks(switch.holds), switch.until)
    sprite = tick.rules.orb.sprite
    for entity, (orb,) in query(Orb):
        actors[entity] = Actor(
            entity, "orb", sprite, Look(sprite=sprite), *orb.at, seat=orb.bearer, marks=(orb.state,)
        )


def _show_defences(tick: Tick, actors: Actors) -> None:
    for entity, (shield, _) in query(Shield, Look):
        if shield.charges:
            actors[entity].marks += ("shielded",)
        if tick.now < shield.protects_until:
            actors[entity].marks += ("protected",)
    for entity, (protection, _) in query(Protection, Look):
        if tick.now < protection.until:
            actors[entity].marks += ("protected",)
    for entity, (boss, _) in query(Boss, Look):
        if boss.phase > 1 and tick.now < boss.rests_until:
            actors[entity].marks += ("shielded",)
    for entity, (hidden, _) in query(Hidden, Look):
        actors[entity].role, actors[entity].marks = "prop", ("hidden",)
        set_pose(actors[entity], "idle", tick.now, hidden.since, hidden.until)
    for entity, _ in query(Guard, Look):
        if not is_stunned(entity):
            actors[entity].marks += ("guarded",)
