"""Nodes that only ask."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import esper

from components import Health
from components.units import Fraction, Tiles
from systems.support.brains.tree import FAILURE, SUCCESS, Branch, Mind, Node, Verdict
from systems.support.geometry import distance


class Question(Node, ABC):
    """Succeeds or fails at once."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        return SUCCESS if self.holds(mind) else FAILURE

    @abstractmethod
    def holds(self, mind: Mind) -> bool:
        """The answer."""


@dataclass(frozen=True, kw_only=True)
class InRange(Question):
    """Whether the target is between two distances."""

    near: Tiles = 0.0
    far: Tiles = 512.0

    def holds(self, mind: Mind) -> bool:
        return self.near <= distance(mind.here, mind.target) <= self.far


@dataclass(frozen=True, kw_only=True)
class InSight(Question):
    """Whether no wall hides the target."""

    def holds(self, mind: Mind) -> bool:
        return mind.targeting.in_sight


@dataclass(frozen=True, kw_only=True)
class Eclipse(Question):
    """Whether it is Eclipse rather than Sun."""

    def holds(self, mind: Mind) -> bool:
        return mind.tick.board.sky.eclipse


@dataclass(frozen=True, kw_only=True)
class HealthBelow(Question):
    """Whether the body has less than a share of its health left."""

    share: Fraction

    def holds(self, mind: Mind) -> bool:
        health = esper.try_component(mind.entity, Health)
        return health is not None and health.points < health.full * self.share


@dataclass(frozen=True, kw_only=True)
class Chance(Question):
    """Succeeds at random."""

    odds: Fraction
    """From 0 for never to 1 for always."""

    def holds(self, mind: Mind) -> bool:
        return mind.tick.dice.brains.random() < self.odds
