"""Behaviour tree nodes that test something, and change nothing."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import esper

from components import Boss, Health, Hidden
from components.board import Sky
from components.run import RandomStreams
from components.units import Fraction, PositiveCount, Tiles
from systems.behaviour_trees.tree import FAILURE, SUCCESS, BrainContext, Node, NodeStatus, NumberedNode
from systems.physics.geometry import distance


class ConditionNode(Node, ABC):
    """Succeeds or fails at once."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        return SUCCESS if self.holds(context) else FAILURE

    @abstractmethod
    def holds(self, context: BrainContext) -> bool:
        """Return whether the condition is true for this body now."""


@dataclass(frozen=True, kw_only=True)
class InRange(ConditionNode):
    """Whether the target is between two distances."""

    near: Tiles = 0.0
    """The minimum distance, in tiles."""
    far: Tiles = 512.0
    """The maximum distance, in tiles."""

    def holds(self, context: BrainContext) -> bool:
        return self.near <= distance(context.here, context.target) <= self.far


@dataclass(frozen=True, kw_only=True)
class InSight(ConditionNode):
    """Whether no wall hides the target."""

    def holds(self, context: BrainContext) -> bool:
        return context.targeting.in_sight


@dataclass(frozen=True, kw_only=True)
class EclipseNode(ConditionNode):
    """Whether it is Eclipse rather than Sun."""

    def holds(self, context: BrainContext) -> bool:
        return context.tick[Sky].eclipse


@dataclass(frozen=True, kw_only=True)
class HealthBelow(ConditionNode):
    """Whether the body's health is below a fraction of its full health."""

    share: Fraction
    """The fraction, from 0 to 1."""

    def holds(self, context: BrainContext) -> bool:
        health = esper.try_component(context.entity, Health)
        return health is not None and health.points < health.full * self.share


@dataclass(frozen=True, kw_only=True)
class InPhase(ConditionNode):
    """Whether a boss is in one of its `phases`, and not resting. Any other body is always in phase 1."""

    number: PositiveCount

    def holds(self, context: BrainContext) -> bool:
        boss = esper.try_component(context.entity, Boss)
        if boss is None:
            return self.number == 1
        return boss.phase == self.number and context.tick.now >= boss.rests_until


@dataclass(frozen=True, kw_only=True)
class ChanceNode(ConditionNode):
    """Succeeds at random."""

    odds: Fraction
    """From 0 for never to 1 for always."""

    def holds(self, context: BrainContext) -> bool:
        return context.tick[RandomStreams].brains.random() < self.odds


@dataclass(frozen=True, kw_only=True)
class IsHidden(ConditionNode):
    """Whether the body is hidden under the floor."""

    def holds(self, context: BrainContext) -> bool:
        return esper.has_component(context.entity, Hidden)
