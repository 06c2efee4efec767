"""Nodes that walk."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from components.board import IMPASSABLE
from components.units import Fraction, Seconds, Tiles, Vec, ticks
from systems.support.bodies import in_view, spares
from systems.support.brains.tree import FAILURE, SUCCESS, Branch, Mind, Node, Verdict
from systems.support.geometry import ahead, distance, heading, rotated, toward
from systems.support.ground import can_walk, cell_of, flags_at, in_sight, middle_of
from systems.support.navigation import flood_from

ARRIVED = 0.6
"""Tiles from a spot that count as being there."""
PATIENCE = 3.0
"""Seconds after which a spot is given up."""
STRAFE_SECONDS = 2.5
WARY = 3.5
"""Tiles from a fresh knight at which a chaser waits."""


def pursue(mind: Mind) -> None:
    """Walk at the target; out of sight, go to where it was last seen, and then hunt."""
    targeting = mind.targeting
    mind.walk_to(mind.target if targeting.in_sight else targeting.last_seen or mind.target)


def sidestep(mind: Mind, turns: tuple[float, ...], pace: float) -> None:
    """Walk at the first of these angles from the target that is free and stays on screen."""
    facing = toward(mind.here, mind.target) or (1.0, 0.0)
    for degrees in turns:
        x, y = direction = rotated(facing, degrees)
        step = ahead(mind.here, direction, 1.2)
        if in_view(mind.tick, step) and can_walk(mind.tick.board.ground, mind.here, step, IMPASSABLE):
            mind.intent.move = x * pace, y * pace
            return


def side_of(mind: Mind) -> int:
    """1 or -1: the way in which this body circles for now."""
    return 1 if (mind.entity + (mind.tick.now + 37 * mind.entity) // ticks(STRAFE_SECONDS)) % 2 else -1


@dataclass(frozen=True, kw_only=True)
class Wait(Node):
    """Stands still for a while."""

    seconds: Seconds
    """Scaled by the difficulty's attack interval."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        tick = mind.tick
        wait = ticks(self.seconds * tick.director.tuning.attack_interval)
        (until,) = mind.memory.get(branch.number, (tick.now + wait,))
        return mind.keep_running(branch, until) if tick.now < until else SUCCESS


@dataclass(frozen=True, kw_only=True)
class Chase(Node):
    """Goes after the target, and succeeds on reaching it. It waits a little way from a fresh knight."""

    within: Tiles = 0.8
    """Tiles that count as having reached it."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        targeting, gap = mind.targeting, distance(mind.here, mind.target)
        if targeting.in_sight and gap <= self.within:
            return SUCCESS
        if gap <= WARY and targeting.target and spares(mind.tick, mind.entity, targeting.target):
            return mind.keep_running(branch)
        pursue(mind)
        return mind.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class Flank(Node):
    """Closes in on a curve, to come from the side. Fails once near, or where there is no room."""

    until: Tiles = 2.5
    """Tiles from the target at which it gives way."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        if not mind.targeting.in_sight or distance(mind.here, mind.target) <= self.until:
            return FAILURE
        if not can_walk(mind.tick.board.ground, mind.here, mind.target, IMPASSABLE):
            return FAILURE
        sidestep(mind, (50 if mind.entity % 2 else -50,), 1.0)
        return mind.keep_running(branch) if any(mind.intent.move) else FAILURE


@dataclass(frozen=True, kw_only=True)
class KeepRange(Node):
    """Stays in sight of the target and between two distances from it, circling. Never ends."""

    near: Tiles
    far: Tiles
    circling: Fraction = 0.5
    """The share of its speed at which it circles."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        gap, side = distance(mind.here, mind.target), side_of(mind)
        if gap > self.far or not mind.targeting.in_sight or not in_view(mind.tick, mind.here):
            pursue(mind)
        elif gap < self.near:
            sidestep(mind, (180, 135 * side, -135 * side, 95 * side, -95 * side), 1.0)
        elif self.circling:
            sidestep(mind, (90 * side,), self.circling)
        return mind.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class Relocate(Node, ABC):
    """Chooses among reachable spots round the body, walks to the best, and succeeds there."""

    reach: Tiles = 6.0
    """Tiles within which it looks."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        ground, now = mind.tick.board.ground, mind.tick.now
        plan = mind.memory.get(branch.number)
        if plan is None:
            mind.brain.candidates = tuple(spot for spot in self._reachable(mind) if self.suits(mind, spot))
            if not mind.brain.candidates:
                return FAILURE
            best = min(mind.brain.candidates, key=lambda spot: self.cost(mind, spot))
            plan = cell_of(ground, best), now + ticks(PATIENCE)
        cell, give_up_at = plan
        goal = middle_of(ground, cell)
        if distance(mind.here, goal) < ARRIVED or now >= give_up_at:
            return SUCCESS
        mind.walk_to(goal)
        return mind.keep_running(branch, *plan)

    def _reachable(self, mind: Mind) -> list[Vec]:
        ground = mind.tick.board.ground
        flood = flood_from(ground, mind.here)
        points = [
            ahead(mind.here, heading(degrees), self.reach * third / 3)
            for third in (1, 2, 3)
            for degrees in range(15 * third, 360 + 15 * third, 30)
        ]
        cells = dict.fromkeys(
            cell_of(ground, point) for point in points if not flags_at(ground, point) & IMPASSABLE
        )
        return [
            middle_of(ground, cell)
            for cell in cells
            if (steps := flood.steps_from(cell)) is not None and steps <= 2 * self.reach
        ]

    @abstractmethod
    def suits(self, mind: Mind, spot: Vec) -> bool:
        """Whether a spot would do."""

    @abstractmethod
    def cost(self, mind: Mind, spot: Vec) -> float:
        """The lower, the better."""


@dataclass(frozen=True, kw_only=True)
class Retreat(Relocate):
    """Walks to the reachable spot furthest from the target. Fails when cornered."""

    def suits(self, mind: Mind, spot: Vec) -> bool:
        gap = distance(spot, mind.target)
        return gap > distance(mind.here, mind.target) + 1 and gap > distance(spot, mind.here)

    def cost(self, mind: Mind, spot: Vec) -> float:
        return -distance(spot, mind.target)


@dataclass(frozen=True, kw_only=True)
class TakeCover(Relocate):
    """Walks to the nearest reachable spot that terrain hides from the target. Fails if there is none."""

    def suits(self, mind: Mind, spot: Vec) -> bool:
        return not in_sight(mind.tick.board.ground, mind.target, spot)

    def cost(self, mind: Mind, spot: Vec) -> float:
        return distance(mind.here, spot) - distance(mind.target, spot) / 2
