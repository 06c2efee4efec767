"""Behaviour tree nodes that run other nodes: composites have several children, and decorators have one."""

from abc import ABC
from dataclasses import dataclass
from typing import Annotated

import esper
from annotated_types import Len

from components import Boss
from components.events import Events, PhaseBegan
from components.units import LONG_AGO, PositiveCount, Seconds, ticks
from systems.behaviour_trees.tree import (
    FAILURE,
    RUNNING,
    SUCCESS,
    BrainContext,
    Node,
    NodeStatus,
    NumberedNode,
)


@dataclass(frozen=True, kw_only=True)
class Composite(Node, ABC):
    """A node with several children."""

    children: Annotated[tuple[Node, ...], Len(1, 64)]

    def child_nodes(self) -> tuple[Node, ...]:
        return self.children


@dataclass(frozen=True, kw_only=True)
class Select(Composite):
    """Tries its children in order until one does not fail. It starts from the first on every update."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        for child in branch.children:
            status = child.node.run(context, child)
            if status is not FAILURE:
                return context.keep_running(branch) if status is RUNNING else SUCCESS
        return FAILURE


@dataclass(frozen=True, kw_only=True)
class Sequence(Composite):
    """Runs its children one after another until one fails. It carries on from the one that was running."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        (first,) = context.memory.get(branch.number, (0,))
        for index in range(first, len(branch.children)):
            child = branch.children[index]
            status = child.node.run(context, child)
            if status is not SUCCESS:
                return context.keep_running(branch, index) if status is RUNNING else FAILURE
        return SUCCESS


@dataclass(frozen=True, kw_only=True)
class While(Composite):
    """Runs its last child for as long as all the others succeed. It checks them again on every update."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        for child in branch.children:
            status = child.node.run(context, child)
            if status is not SUCCESS:
                return context.keep_running(branch) if status is RUNNING else FAILURE
        return SUCCESS


@dataclass(frozen=True, kw_only=True)
class If(Composite):
    """Runs its second child if its first succeeds, and otherwise its third.

    Unlike `while`, it lets the chosen child finish before it asks again.
    """

    children: Annotated[tuple[Node, ...], Len(3, 3)]

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        if branch.number in context.memory:
            (chosen,) = context.memory[branch.number]
        else:
            condition = branch.children[0]
            chosen = 1 if condition.node.run(context, condition) is SUCCESS else 2
        child = branch.children[chosen]
        status = child.node.run(context, child)
        return context.keep_running(branch, chosen) if status is RUNNING else status


@dataclass(frozen=True, kw_only=True)
class Together(Composite):
    """Runs all of its children at once. Its result is that of the first child in the list."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        status, *_ = [child.node.run(context, child) for child in branch.children]
        return context.keep_running(branch) if status is RUNNING else status


@dataclass(frozen=True, kw_only=True)
class Rotate(Composite):
    """Runs one child each time, taking them in turn. One that fails loses its turn."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        turn = context.brain.persistent.get(branch.number, 0)
        child = branch.children[turn % len(branch.children)]
        status = child.node.run(context, child)
        if status is RUNNING:
            return context.keep_running(branch)
        context.brain.persistent[branch.number] = turn + 1
        return status


@dataclass(frozen=True, kw_only=True)
class Decorator(Node, ABC):
    """A node with one child."""

    child: Node

    def child_nodes(self) -> tuple[Node, ...]:
        return (self.child,)

    @staticmethod
    def run_child(context: BrainContext, branch: NumberedNode, *remember: int) -> NodeStatus:
        """Run the child, and keep running for as long as it does."""
        (child,) = branch.children
        status = child.node.run(context, child)
        return context.keep_running(branch, *remember) if status is RUNNING else status


@dataclass(frozen=True, kw_only=True)
class Not(Decorator):
    """Swaps its child's success and failure."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        return {SUCCESS: FAILURE, FAILURE: SUCCESS, RUNNING: RUNNING}[self.run_child(context, branch)]


@dataclass(frozen=True, kw_only=True)
class Until(Decorator):
    """Keeps running until its child succeeds."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        return SUCCESS if self.run_child(context, branch) is SUCCESS else context.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class Cooldown(Decorator):
    """Fails for a while after its child succeeds."""

    seconds: Seconds
    """The wait in seconds, which is multiplied by the difficulty's attack interval."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        tick = context.tick
        if tick.now < context.brain.persistent.get(branch.number, LONG_AGO):
            return FAILURE
        status = self.run_child(context, branch)
        if status is SUCCESS:
            context.brain.persistent[branch.number] = tick.now + context.wait_ticks(self.seconds)
        return status


@dataclass(frozen=True, kw_only=True)
class AtMost(Decorator):
    """Runs its child with a time limit, and succeeds when the time is up."""

    seconds: Seconds
    """The time limit, in seconds."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        (until,) = context.memory.get(branch.number, (context.tick.now + ticks(self.seconds),))
        return self.run_child(context, branch, until) if context.tick.now < until else SUCCESS


@dataclass(frozen=True, kw_only=True)
class Phase(Decorator):
    """Runs its child as a numbered phase. A later one is announced, unless `Boss.phases` is set."""

    number: PositiveCount

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        boss = esper.try_component(context.entity, Boss)
        if self.number > context.brain.phase and not (boss and boss.phases > 1):
            context.brain.phase = self.number
            context.tick[Events].append(PhaseBegan(at=context.here, body=context.entity, phase=self.number))
        return self.run_child(context, branch)
