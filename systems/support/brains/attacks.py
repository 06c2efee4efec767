"""Nodes that use what a body carries. Each fails if the body lacks it, so one tree suits many bundles."""

from dataclasses import dataclass
from typing import Annotated

import esper
from annotated_types import Interval

import components
from components import Brain, EncounterMember, Melee, Transform, Weapon
from components.board import IMPASSABLE
from components.combat import Slot
from components.mind import Strike
from components.units import ArchetypeName, Count, StatusName, Tiles
from systems.support.bodies import announce_wind_up, has_clear_shot
from systems.support.brains.conditions import Question
from systems.support.brains.tree import FAILURE, SUCCESS, Branch, Mind, Node, Verdict
from systems.support.geometry import distance, toward
from systems.support.ground import can_walk
from systems.support.query import query
from systems.support.spawning import announce_arrival
from systems.support.spots import spots_round
from systems.support.weapons.slots import ammunition, is_ready

SUMMONS_AT = 1.5
"""Tiles from their summoner."""


def slots_named(weapon: Weapon, name: str) -> dict[str, Slot]:
    """The slot of this name, or all of them for an empty one."""
    return {key: slot for key, slot in weapon.armed.items() if not name or key == name}


def _gesture(mind: Mind) -> None:
    mind.brain.gestured_at = mind.tick.now
    announce_wind_up(mind.tick, mind.entity)


@dataclass(frozen=True, kw_only=True)
class Fire(Node):
    """Holds the trigger until a weapon has fired. Fails unless one is ready and has a clear shot."""

    slot: str = ""
    """The weapon slot; empty for whichever is ready."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        weapon, tick = esper.try_component(mind.entity, Weapon), mind.tick
        if weapon is None:
            return FAILURE
        (began,) = mind.memory.get(branch.number, (tick.now,))
        slots = slots_named(weapon, self.slot)
        if any(slot.volleys_left for slot in slots.values()):
            return mind.keep_running(branch, began)
        charging = tuple(name for name, slot in slots.items() if slot.charging_since is not None)
        if any(slots[name].charged_at < tick.now for name in charging):
            return FAILURE  # It slept through its own warning, as when the party was in a vault.
        if not charging and any(slot.fired_at >= began for slot in slots.values()):
            return SUCCESS
        ready = (
            charging
            or tuple(
                name
                for name, slot in slots.items()
                if is_ready(tick.content.weapons[slot.weapon], weapon, slot, tick)
            )[:1]
        )
        if not (ready and mind.targeting.in_sight and has_clear_shot(tick, mind.entity)):
            return FAILURE
        mind.intent.fire += ready
        return mind.keep_running(branch, began)


@dataclass(frozen=True, kw_only=True)
class HasAmmo(Question):
    """Whether a weapon has shots left. One that needs no ammunition always has."""

    slot: str = ""
    """The weapon slot; empty for any."""
    full: bool = False
    """Ask instead whether it has all of them."""

    def holds(self, mind: Mind) -> bool:
        weapon, tick = esper.try_component(mind.entity, Weapon), mind.tick
        if weapon is None:
            return False
        for slot in slots_named(weapon, self.slot).values():
            found = ammunition(tick.content.weapons[slot.weapon], weapon, slot, tick.now)
            if found is None or found[1] >= (found[0].capacity if self.full else 1):
                return True
        return False


@dataclass(frozen=True, kw_only=True)
class Swing(Node):
    """Makes a melee attack on a near target, and succeeds when it is over."""

    strike: Strike = "light"
    within: Tiles = 1.2
    """Tiles within which the target must be."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        melee = esper.try_component(mind.entity, Melee)
        if melee is None or not getattr(melee, self.strike):
            return FAILURE
        if branch.number in mind.memory:
            return mind.keep_running(branch) if melee.swing else SUCCESS
        if mind.tick.now < melee.ready_at or distance(mind.here, mind.target) > self.within:
            return FAILURE
        if not has_clear_shot(mind.tick, mind.entity):
            return FAILURE
        mind.intent.strike = self.strike
        return mind.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class Dash(Node):
    """Dashes at the target over open ground, and succeeds when that is over."""

    near: Tiles = 3.0
    far: Tiles = 8.0
    """The target must be between these distances."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        dash, tick = esper.try_component(mind.entity, components.Dash), mind.tick
        if dash is None:
            return FAILURE
        if branch.number in mind.memory:
            return mind.keep_running(branch) if tick.now < dash.ends_at else SUCCESS
        if not (dash.charges and self.near <= distance(mind.here, mind.target) <= self.far):
            return FAILURE
        if not (
            has_clear_shot(tick, mind.entity)
            and can_walk(tick.board.ground, mind.here, mind.target, IMPASSABLE)
        ):
            return FAILURE
        mind.intent.move = toward(mind.here, mind.target) or (0.0, 0.0)
        mind.intent.dash = True
        return mind.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class Summon(Node):
    """Calls others to its side. They arrive with the usual warning, and join its encounter."""

    archetype: ArchetypeName
    count: Annotated[int, Interval(ge=1, le=16)] = 2
    limit: Count = 6
    """How many this node calls in the body's life, so that they cannot be farmed."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        called = mind.brain.lasting.get(branch.number, 0)
        count = min(self.count, self.limit - called)
        if count <= 0 or not self.archetype:
            return FAILURE
        mind.brain.lasting[branch.number] = called + count
        member = esper.try_component(mind.entity, EncounterMember)
        _gesture(mind)
        for spot in spots_round(mind.tick.board.ground, mind.here, count, SUMMONS_AT):
            announce_arrival(mind.tick, self.archetype, spot, member.zone if member else "")
        return SUCCESS


@dataclass(frozen=True, kw_only=True)
class Bless(Node):
    """Gives a status to the other enemies near it. Fails if there are none."""

    status: StatusName
    radius: Tiles = 7.0

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        allies = [
            entity
            for entity, (transform, _) in query(Transform, Brain)
            if entity != mind.entity and distance(mind.here, (transform.x, transform.y)) <= self.radius
        ]
        if not (allies and self.status):
            return FAILURE
        _gesture(mind)
        mind.tick.gifts.statuses += [(ally, self.status) for ally in allies]
        return SUCCESS
