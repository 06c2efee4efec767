"""The behaviour tree interpreter.

A tree runs from its root on every update of a brain, so an earlier branch can always interrupt a later one.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import count

from components import Brain, Intent, Targeting
from components.board import Ground
from components.markers import Variant
from components.run import Director
from components.units import Vec, ticks
from systems.physics.geometry import distance, toward
from systems.physics.navigation import waypoint
from systems.support.tick import Tick

DETOUR_TICKS = 18
"""How long a body heads for one waypoint before it finds its path again."""
CORNER_DISTANCE = 0.7
"""A body this many tiles from its waypoint looks for the next one."""


class NodeStatus(Enum):
    """The result of running a node."""

    SUCCESS = auto()
    FAILURE = auto()
    RUNNING = auto()


SUCCESS, FAILURE, RUNNING = NodeStatus.SUCCESS, NodeStatus.FAILURE, NodeStatus.RUNNING


@dataclass(slots=True)
class BrainContext:
    """Everything that a node needs to know about one body, during one update of its brain."""

    tick: Tick
    entity: int
    here: Vec
    target: Vec
    """Where its target is."""
    intent: Intent
    brain: Brain
    targeting: Targeting
    memory: dict[int, tuple[int, ...]]
    """By node number, the values that each running node stored in the previous update."""

    def keep_running(self, branch: "NumberedNode", *remember: int) -> NodeStatus:
        """Return RUNNING, and store values that this node finds in `memory` on the next update.

        If the next update does not reach the node, the values are dropped and it starts again.
        """
        self.brain.running[branch.number] = remember
        return RUNNING

    def wait_ticks(self, seconds: float) -> int:
        """The length of a wait, once the difficulty's attack interval has scaled it."""
        return ticks(seconds * self.tick[Director].tuning.attack_interval)

    def walk_to(self, goal: Vec) -> None:
        """Head for a point, round walls and water."""
        brain, now = self.brain, self.tick.now
        brain.goal = goal
        if (
            not brain.detour
            or now >= brain.detour_ends_at
            or distance(self.here, brain.detour) < CORNER_DISTANCE
        ):
            point = waypoint(self.tick[Ground], self.here, goal)
            brain.detour, brain.detour_ends_at = None if point is goal else point, now + DETOUR_TICKS
        self.intent.move = toward(self.here, brain.detour or goal) or (0.0, 0.0)


class Node(Variant, ABC):
    """A step in a behaviour tree. A new kind is one class."""

    def child_nodes(self) -> tuple["Node", ...]:
        """The nodes directly below it in the tree."""
        return ()

    @abstractmethod
    def run(self, context: BrainContext, branch: "NumberedNode") -> NodeStatus:
        """Run this node for one update. It acts by writing to `context.intent`.

        Nodes are shared between bodies and hold no state. `branch` is this node's place in its tree: its
        number, under which the body stores the node's state, and its children.
        """


@dataclass(frozen=True, slots=True)
class NumberedNode:
    """A node with a number that is unique in its tree, under which each body stores the node's state."""

    node: Node
    number: int
    children: tuple["NumberedNode", ...]

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "NumberedNode"]]:
        """This branch and all below it, each with its depth."""
        yield depth, self
        for child in self.children:
            yield from child.walk(depth + 1)


@dataclass(frozen=True, kw_only=True)
class BehaviourTree:
    """A file in `brains/`."""

    root: Node

    @cached_property
    def numbered_root(self) -> NumberedNode:
        """The root, with every node numbered."""
        numbers = count()

        def numbered(node: Node) -> NumberedNode:
            return NumberedNode(node, next(numbers), tuple(numbered(child) for child in node.child_nodes()))

        return numbered(self.root)
