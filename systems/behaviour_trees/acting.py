"""The behaviour tree nodes that give a brain what triggers have: actions, and a timer."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, Len

from components.units import NO_SEAT
from systems.behaviour_trees.tree import FAILURE, SUCCESS, BrainContext, Node, NodeStatus, NumberedNode
from systems.triggers import Action
from systems.triggers.targets import BodyAction
from systems.triggers.trigger_events import TriggerEvent


@dataclass(frozen=True, kw_only=True)
class Do(Node):
    """Performs actions, as a trigger does. Fails if none of them has a body to act on."""

    actions: Annotated[tuple[Action, ...], Len(1, 16)]
    """Any of the actions that have a `who`. The `other` body is the target."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        tick, event = context.tick, TriggerEvent("timer", context.here, NO_SEAT, context.entity)
        useful = [each for each in self.actions if isinstance(each, BodyAction) and each.bodies(tick, event)]
        for action in useful:
            action.perform(tick, event)
        if useful:
            context.brain.cast_at = tick.now
        return SUCCESS if useful else FAILURE


@dataclass(frozen=True, kw_only=True)
class TimerNode(Node):
    """Succeeds once in each period, and fails in between. The first period begins when it is first asked."""

    seconds: Annotated[float, Interval(ge=0.05, le=3600)]
    """Scaled by the difficulty's attack interval."""

    def run(self, context: BrainContext, branch: NumberedNode) -> NodeStatus:
        tick, persistent = context.tick, context.brain.persistent
        next_at = tick.now + context.wait_ticks(self.seconds)
        if tick.now < persistent.setdefault(branch.number, next_at):
            return FAILURE
        persistent[branch.number] = next_at
        return SUCCESS
