"""Behaviour tree nodes that attack.

Each fails if the body lacks the component that it needs, so one tree can serve many archetypes.
"""

from dataclasses import dataclass
from typing import Annotated

import esper
from annotated_types import Interval

from components import Brain, Dash, EncounterMember, Melee, Transform, Weapon, WeaponSlot
from components.board import IMPASSABLE, Ground
from components.control import Strike
from components.requests import StatusGrants
from components.units import ArchetypeName, Count, StatusName, Tiles
from systems.behaviour_trees.conditions import ConditionNode
from systems.behaviour_trees.tree import FAILURE, SUCCESS, BrainContext, Node, NodeStatus, NumberedNode
from systems.bodies.arrivals import announce_arrival
from systems.bodies.fair_attacks import announce_wind_up, has_clear_shot
from systems.bodies.teams import team_of
from systems.physics.free_spots import spots_around
from systems.physics.geometry import distance, toward
from systems.physics.ground import can_walk
from systems.support.query import query
from systems.support.tick import Tick
from systems.weapons import WeaponPlan
from systems.weapons.slots import ammunition, is_firing, is_ready

SUMMON_DISTANCE = 1.5
"""How far from the summoner its summons appear, in tiles."""


def slots_named(weapon: Weapon, name: str) -> dict[str, WeaponSlot]:
    """The slot of this name, or all of them for an empty one."""
    return {key: slot for key, slot in weapon.armed.items() if key == name} if name else weapon.armed


def _first_ready(tick: Tick, weapon: Weapon, slots: dict[str, WeaponSlot]) -> tuple[str, ...]:
    for name, slot in slots.items():
        if is_ready(tick.definitions[WeaponPlan][slot.weapon], weapon, slot, tick):
            return (name,)
    return ()


def _show_casting(context: BrainContext) -> None:
    context.brain.cast_at = context.tick.now
    announce_wind_up(context.tick, context.entity)


@dataclass(frozen=True, kw_only=True)
class Fire(Node):
    """Holds the trigger until a weapon has fired. Fails unless one is ready and has a clear shot."""

    slot: str = ""
    """The weapon slot; empty for whichever is ready."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        weapon, tick = esper.try_component(context.entity, Weapon), context.tick
        if weapon is None:
            return FAILURE
        (began,) = context.memory.get(branch.number, (tick.now,))
        slots = slots_named(weapon, self.slot)
        charging: tuple[str, ...] = ()
        has_fired = was_interrupted = False
        for name, slot in slots.items():
            if is_firing(slot, tick.now):
                return context.keep_running(branch, began)
            if slot.charging_since is not None:
                charging += (name,)
                was_interrupted |= slot.charged_at < tick.now
            has_fired |= slot.fired_at >= began
        if was_interrupted:
            # This body was inactive during the charge, as when the party was in a vault.
            return FAILURE
        if has_fired and not charging:
            return SUCCESS
        if not context.targeting.in_sight:
            return FAILURE
        ready = charging or _first_ready(tick, weapon, slots)
        if not (ready and has_clear_shot(tick, context.entity)):
            return FAILURE
        context.intent.fire += ready
        return context.keep_running(branch, began)


@dataclass(frozen=True, kw_only=True)
class HasAmmo(ConditionNode):
    """Whether a weapon has shots left. One that needs no ammunition always has."""

    slot: str = ""
    """The weapon slot; empty for any."""
    full: bool = False
    """Ask instead whether it has all of them."""

    def holds(self, context: BrainContext) -> bool:
        weapon, tick = esper.try_component(context.entity, Weapon), context.tick
        if weapon is None:
            return False
        for slot in slots_named(weapon, self.slot).values():
            found = ammunition(tick.definitions[WeaponPlan][slot.weapon], weapon, slot, tick.now)
            if found is None:
                return True
            constraint, shots_left = found
            if shots_left >= (constraint.capacity if self.full else 1):
                return True
        return False


@dataclass(frozen=True, kw_only=True)
class SwingNode(Node):
    """Makes a melee attack on a near target, and succeeds when it is over."""

    strike: Strike = "light"
    within: Tiles = 1.2
    """How near the target must be, in tiles."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        melee = esper.try_component(context.entity, Melee)
        if melee is None or not getattr(melee, self.strike):
            return FAILURE
        if branch.number in context.memory:
            return context.keep_running(branch) if melee.swing else SUCCESS
        if context.tick.now < melee.ready_at or distance(context.here, context.target) > self.within:
            return FAILURE
        if not has_clear_shot(context.tick, context.entity):
            return FAILURE
        context.intent.strike = self.strike
        return context.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class DashNode(Node):
    """Dashes at the target over open ground, and succeeds when that is over."""

    near: Tiles = 3.0
    """The minimum distance to the target, in tiles."""
    far: Tiles = 8.0
    """The maximum distance to the target, in tiles."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        dash, tick = esper.try_component(context.entity, Dash), context.tick
        if dash is None:
            return FAILURE
        if branch.number in context.memory:
            return context.keep_running(branch) if tick.now < dash.ends_at else SUCCESS
        if not (dash.charges and self.near <= distance(context.here, context.target) <= self.far):
            return FAILURE
        if not (
            has_clear_shot(tick, context.entity)
            and can_walk(tick[Ground], context.here, context.target, IMPASSABLE)
        ):
            return FAILURE
        context.intent.move = toward(context.here, context.target) or (0.0, 0.0)
        context.intent.dash = True
        return context.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class Summon(Node):
    """Summons other enemies beside it. They arrive with the usual warning, and join its encounter."""

    archetype: ArchetypeName
    count: Annotated[int, Interval(ge=1, le=16)] = 2
    limit: Count = 6
    """The total that this node may summon in the body's life, so that players cannot farm them."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        summoned = context.brain.persistent.get(branch.number, 0)
        count = min(self.count, self.limit - summoned)
        if count <= 0 or not self.archetype:
            return FAILURE
        context.brain.persistent[branch.number] = summoned + count
        member = esper.try_component(context.entity, EncounterMember)
        _show_casting(context)
        for spot in spots_around(context.tick[Ground], context.here, count, SUMMON_DISTANCE):
            announce_arrival(
                context.tick, self.archetype, spot, member.zone if member else "", context.entity
            )
        return SUCCESS


@dataclass(frozen=True, kw_only=True)
class Bless(Node):
    """Gives a status to every nearby teammate that has a `Brain`. Fails if there are none."""

    status: StatusName
    radius: Tiles = 7.0
    """How near a teammate must be, in tiles."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        allies = [
            entity
            for entity, (transform, _) in query(Transform, Brain)
            if entity != context.entity
            and team_of(entity) == team_of(context.entity)
            and distance(context.here, (transform.x, transform.y)) <= self.radius
        ]
        if not (allies and self.status):
            return FAILURE
        _show_casting(context)
        context.tick[StatusGrants] += [(ally, self.status) for ally in allies]
        return SUCCESS
