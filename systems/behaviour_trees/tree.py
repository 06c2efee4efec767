"""The interpreter. A tree is run from its root at every thought, so a higher branch can always cut in."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import count

from components import Brain, Intent, Targeting
from components.board import Ground
from components.units import Variant, Vec
from systems.physics.geometry import distance, toward
from systems.physics.navigation import waypoint
from systems.support.tick import Tick

DETOUR_TICKS = 18
"""For how long a corner is kept before the way is worked out again."""
CORNER = 0.7
"""Tiles from a corner at which the next is looked for."""


class NodeStatus(Enum):
    """What running a node came to."""

    SUCCESS = auto()
    FAILURE = auto()
    RUNNING = auto()


SUCCESS, FAILURE, RUNNING = NodeStatus.SUCCESS, NodeStatus.FAILURE, NodeStatus.RUNNING


@dataclass(slots=True)
class BrainContext:
    """One body, for the length of one thought."""

    tick: Tick
    entity: int
    here: Vec
    target: Vec
    """Where its target is."""
    intent: Intent
    brain: Brain
    targeting: Targeting
    memory: dict[int, tuple[int, ...]]
    """What the nodes that were running at the last thought chose to remember."""

    def keep_running(self, branch: "NumberedNode", *remember: int) -> NodeStatus:
        """Stay in this node. A node that a later thought does not reach forgets, and starts afresh."""
        self.brain.running[branch.number] = remember
        return RUNNING

    def walk_to(self, goal: Vec, pace: float = 1.0) -> None:
        """Head for a point, round walls and water."""
        brain, now = self.brain, self.tick.now
        brain.goal = goal
        if not brain.detour or now >= brain.detour_ends_at or distance(self.here, brain.detour) < CORNER:
            point = waypoint(self.tick[Ground], self.here, goal)
            brain.detour, brain.detour_ends_at = None if point is goal else point, now + DETOUR_TICKS
        x, y = toward(self.here, brain.detour or goal) or (0.0, 0.0)
        self.intent.move = x * pace, y * pace


class Node(Variant, ABC):
    """A step in a behaviour tree. A new kind is one class."""

    def below(self) -> tuple["Node", ...]:
        """Its children."""
        return ()

    @abstractmethod
    def run(self, context: BrainContext, branch: "NumberedNode") -> NodeStatus:
        """Think, and write to the intent."""


@dataclass(frozen=True, slots=True)
class NumberedNode:
    """A node in its place in a tree."""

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

        def compiled(node: Node) -> NumberedNode:
            return NumberedNode(node, next(numbers), tuple(compiled(child) for child in node.below()))

        return compiled(self.root)
