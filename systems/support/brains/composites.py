"""Nodes that run other nodes."""

from abc import ABC
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Len

from components.events import PhaseBegan
from components.units import LONG_AGO, Seconds, Several, ticks
from systems.support.brains.tree import FAILURE, RUNNING, SUCCESS, Branch, Mind, Node, Verdict


@dataclass(frozen=True, kw_only=True)
class Composite(Node, ABC):
    """A node with several children."""

    children: Annotated[tuple[Node, ...], Len(1, 64)]

    def below(self) -> tuple[Node, ...]:
        return self.children


@dataclass(frozen=True, kw_only=True)
class Select(Composite):
    """Tries its children in order, at every thought, until one does not fail."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        for child in branch.children:
            verdict = child.node.run(mind, child)
            if verdict is not FAILURE:
                return mind.keep_running(branch) if verdict is RUNNING else SUCCESS
        return FAILURE


@dataclass(frozen=True, kw_only=True)
class Sequence(Composite):
    """Runs its children one after another until one fails. It carries on from the one that was running."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        (first,) = mind.memory.get(branch.number, (0,))
        for index in range(first, len(branch.children)):
            child = branch.children[index]
            verdict = child.node.run(mind, child)
            if verdict is not SUCCESS:
                return mind.keep_running(branch, index) if verdict is RUNNING else FAILURE
        return SUCCESS


@dataclass(frozen=True, kw_only=True)
class While(Composite):
    """Runs its last child for as long as all the others succeed, asking them again at every thought."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        for child in branch.children:
            verdict = child.node.run(mind, child)
            if verdict is not SUCCESS:
                return mind.keep_running(branch) if verdict is RUNNING else FAILURE
        return SUCCESS


@dataclass(frozen=True, kw_only=True)
class Together(Composite):
    """Runs all of its children at once, and ends as the first one does."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        verdict, *_ = [child.node.run(mind, child) for child in branch.children]
        return mind.keep_running(branch) if verdict is RUNNING else verdict


@dataclass(frozen=True, kw_only=True)
class Rotate(Composite):
    """Runs one child each time, taking them in turn. One that fails loses its turn."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        turn = mind.brain.lasting.get(branch.number, 0)
        child = branch.children[turn % len(branch.children)]
        verdict = child.node.run(mind, child)
        if verdict is RUNNING:
            return mind.keep_running(branch)
        mind.brain.lasting[branch.number] = turn + 1
        return verdict


@dataclass(frozen=True, kw_only=True)
class Decorator(Node, ABC):
    """A node with one child."""

    child: Node

    def below(self) -> tuple[Node, ...]:
        return (self.child,)

    @staticmethod
    def run_child(mind: Mind, branch: Branch, *remember: int) -> Verdict:
        """Run the child, and keep running for as long as it does."""
        (child,) = branch.children
        verdict = child.node.run(mind, child)
        return mind.keep_running(branch, *remember) if verdict is RUNNING else verdict


@dataclass(frozen=True, kw_only=True)
class Not(Decorator):
    """Swaps its child's success and failure."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        return {SUCCESS: FAILURE, FAILURE: SUCCESS, RUNNING: RUNNING}[self.run_child(mind, branch)]


@dataclass(frozen=True, kw_only=True)
class Until(Decorator):
    """Keeps running until its child succeeds."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        return SUCCESS if self.run_child(mind, branch) is SUCCESS else mind.keep_running(branch)


@dataclass(frozen=True, kw_only=True)
class Cooldown(Decorator):
    """Fails for a while after its child succeeds."""

    seconds: Seconds
    """Scaled by the difficulty's attack interval."""

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        tick = mind.tick
        if tick.now < mind.brain.lasting.get(branch.number, LONG_AGO):
            return FAILURE
        verdict = self.run_child(mind, branch)
        if verdict is SUCCESS:
            mind.brain.lasting[branch.number] = tick.now + ticks(
                self.seconds * tick.director.tuning.attack_interval
            )
        return verdict


@dataclass(frozen=True, kw_only=True)
class AtMost(Decorator):
    """Runs its child for at most a while, and then succeeds."""

    seconds: Seconds

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        (until,) = mind.memory.get(branch.number, (mind.tick.now + ticks(self.seconds),))
        return self.run_child(mind, branch, until) if mind.tick.now < until else SUCCESS


@dataclass(frozen=True, kw_only=True)
class Phase(Decorator):
    """Runs its child as a numbered phase of a fight. Reaching a later phase is announced."""

    number: Several

    def run(self, mind: Mind, branch: Branch) -> Verdict:
        if self.number > mind.brain.phase:
            mind.brain.phase = self.number
            mind.tick.events.append(PhaseBegan(at=mind.here, body=mind.entity, phase=self.number))
        return self.run_child(mind, branch)
