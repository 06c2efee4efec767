"""Behaviour tree nodes that move a body."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import esper

from components import EncounterMember
from components.board import IMPASSABLE, Ground
from components.level import Level, centre
from components.units import Fraction, Seconds, Tiles, Vec, ticks
from systems.behaviour_trees.tree import FAILURE, SUCCESS, BrainContext, Node, NodeStatus, NumberedNode
from systems.bodies.fair_attacks import in_spawn_grace, in_view
from systems.physics.geometry import ahead, distance, heading, rotated, toward
from systems.physics.ground import can_walk, cell_of, flags_at, in_sight, middle_of
from systems.physics.navigation import distances_from

ARRIVAL_DISTANCE = 0.6
"""A body this many tiles from a spot has arrived."""
GIVE_UP_SECONDS = 3.0
"""How long a body tries to reach a spot before it gives up."""
STRAFE_SECONDS = 2.5
HOLD_OFF_DISTANCE = 3.5
"""How far a chaser stays from a knight who has only just spawned, in tiles."""


def pursue(context: BrainContext) -> None:
    """Walk toward the target. If it is out of sight, go first to where it was last seen."""
    targeting = context.targeting
    context.walk_to(context.target if targeting.in_sight else targeting.last_seen or context.target)


def sidestep(context: BrainContext, turns: tuple[float, ...], speed_fraction: float) -> None:
    """Walk at the first of these angles from the target that is free and stays on screen."""
    facing = toward(context.here, context.target) or (1.0, 0.0)
    for degrees in turns:
        x, y = direction = rotated(facing, degrees)
        step = ahead(context.here, direction, 1.2)
        if in_view(context.tick, step) and can_walk(context.tick[Ground], context.here, step, IMPASSABLE):
            context.intent.move = x * speed_fraction, y * speed_fraction
            return


def strafe_side(context: BrainContext) -> int:
    """Return 1 or -1: the direction in which this body circles.

    Each body's clock is offset by its id, so that they do not all change direction together.
    """
    reversals = (context.tick.now + 37 * context.entity) // ticks(STRAFE_SECONDS)
    return 1 if (context.entity + reversals) % 2 else -1


@dataclass(frozen=True, kw_only=True)
class Wait(Node):
    """Stands still for a while."""

    seconds: Seconds
    """The wait in seconds, which is multiplied by the difficulty's attack interval."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        now = context.tick.now
        (until,) = context.memory.get(branch.number, (now + context.wait_ticks(self.seconds),))
        return context.keep_running(branch, until) if now < until else SUCCESS


@dataclass(frozen=True, kw_only=True)
class Chase(Node):
    """Chases the target, and succeeds on reaching it. It keeps back from a knight who has just spawned."""

    within: Tiles = 0.8
    """The distance at which it has reached the target, in tiles."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        targeting, gap = context.targeting, distance(context.here, context.target)
        if targeting.in_sight and gap <= self.within:
            return SUCCESS
        if (
            gap <= HOLD_OFF_DISTANCE
            and targeting.target
            and in_spawn_grace(context.tick, context.entity, targeting.target)
        ):
            return context.keep_running(branch)
        pursue(context)
        return context.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class GoToMiddle(Node):
    """Walks to the middle of its encounter's zone and succeeds there, or at once if it has no encounter."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        member = esper.try_component(context.entity, EncounterMember)
        zones = (zone for zone in context.tick[Level].zones if member and zone.name == member.zone)
        middle = next((centre(zone.area) for zone in zones), context.here)
        if distance(context.here, middle) < ARRIVAL_DISTANCE:
            return SUCCESS
        context.walk_to(middle)
        return context.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class Flank(Node):
    """Closes in on a curve, to come from the side. Fails once near, or where there is no room."""

    until: Tiles = 2.5
    """The distance from the target at which it fails, so that the next node takes over, in tiles."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        if not context.targeting.in_sight or distance(context.here, context.target) <= self.until:
            return FAILURE
        if not can_walk(context.tick[Ground], context.here, context.target, IMPASSABLE):
            return FAILURE
        sidestep(context, (50 if context.entity % 2 else -50,), 1.0)
        return context.keep_running(branch) if any(context.intent.move) else FAILURE


@dataclass(frozen=True, kw_only=True)
class KeepRange(Node):
    """Stays in sight of the target and between two distances from it, circling. Never ends."""

    near: Tiles
    """It backs away when nearer than this, in tiles."""
    far: Tiles
    """It approaches when further than this, in tiles."""
    circling: Fraction = 0.5
    """The fraction of its speed at which it circles."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        gap, side = distance(context.here, context.target), strafe_side(context)
        if gap > self.far or not context.targeting.in_sight or not in_view(context.tick, context.here):
            pursue(context)
        elif gap < self.near:
            sidestep(context, (180, 135 * side, -135 * side, 95 * side, -95 * side), 1.0)
        elif self.circling:
            sidestep(context, (90 * side,), self.circling)
        return context.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class Relocate(Node, ABC):
    """Chooses among reachable spots round the body, walks to the best, and succeeds there."""

    reach: Tiles = 6.0
    """How far it looks for a spot, in tiles."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        ground, now = context.tick[Ground], context.tick.now
        plan = context.memory.get(branch.number)
        if plan is None:
            context.brain.candidates = tuple(
                spot for spot in self._reachable(context) if self.suits(context, spot)
            )
            if not context.brain.candidates:
                return FAILURE
            best = min(context.brain.candidates, key=lambda spot: self.cost(context, spot))
            plan = cell_of(ground, best), now + ticks(GIVE_UP_SECONDS)
        cell, give_up_at = plan
        goal = middle_of(ground, cell)
        if distance(context.here, goal) < ARRIVAL_DISTANCE or now >= give_up_at:
            return SUCCESS
        context.walk_to(goal)
        return context.keep_running(branch, *plan)

    def _reachable(self, context: BrainContext) -> list[Vec]:
        """Sample three rings of points round the body, and keep those that are a short walk away."""
        ground = context.tick[Ground]
        distances = distances_from(ground, context.here)
        points = [
            ahead(context.here, heading(degrees), self.reach * third / 3)
            for third in (1, 2, 3)
            for degrees in range(15 * third, 360 + 15 * third, 30)
        ]
        cells = dict.fromkeys(
            cell_of(ground, point) for point in points if not flags_at(ground, point) & IMPASSABLE
        )
        return [
            middle_of(ground, cell)
            for cell in cells
            if (steps := distances.steps_from(cell)) is not None and steps <= 2 * self.reach
        ]

    @abstractmethod
    def suits(self, context: BrainContext, spot: Vec) -> bool:
        """Return whether a spot is acceptable."""

    @abstractmethod
    def cost(self, context: BrainContext, spot: Vec) -> float:
        """Score an acceptable spot. The lowest score is chosen."""


@dataclass(frozen=True, kw_only=True)
class Retreat(Relocate):
    """Walks to the reachable spot furthest from the target. Fails when cornered."""

    def suits(self, context: BrainContext, spot: Vec) -> bool:
        gap = distance(spot, context.target)
        return gap > distance(context.here, context.target) + 1 and gap > distance(spot, context.here)

    def cost(self, context: BrainContext, spot: Vec) -> float:
        return -distance(spot, context.target)


@dataclass(frozen=True, kw_only=True)
class TakeCover(Relocate):
    """Walks to the nearest reachable spot that terrain hides from the target. Fails if there is none."""

    def suits(self, context: BrainContext, spot: Vec) -> bool:
        return not in_sight(context.tick[Ground], context.target, spot)

    def cost(self, context: BrainContext, spot: Vec) -> float:
        return distance(context.here, spot) - distance(context.target, spot) / 2
