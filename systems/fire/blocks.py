"""Raises shields that block for a moment."""

from components import Block, Intent, PlayerControlled, Statuses, Transform
from components.events import BlockRaised, Events, HitResolved, PreviousEvents, ShotsReflected
from components.units import ticks
from systems.bodies.lookups import is_stunned, position, seat_of
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class BlockSystem(System):
    """Raise a ready shield on a fresh press, and shorten the cooldown of one that has stopped something."""

    reads = (Intent, Statuses, Transform, PlayerControlled, PreviousEvents, HitResolved, ShotsReflected)
    writes = (Block,)
    appends = (BlockRaised,)

    def process(self, tick: Tick) -> None:
        now = tick.now
        for entity, (block, intent) in query(Block, Intent):
            if now <= block.lowers_at and _stopped_something(tick, entity):
                block.ready_at = min(block.ready_at, block.lowers_at + ticks(block.cooldown_on_success))
            pressed, block.was_held = intent.block and not block.was_held, intent.block
            if is_stunned(entity):
                block.lowers_at = min(block.lowers_at, now)
            elif pressed and now >= block.ready_at:
                block.raised_at, block.lowers_at = now, now + ticks(block.duration)
                block.ready_at = block.lowers_at + ticks(block.cooldown)
                tick[Events].append(BlockRaised(at=position(entity), body=entity, seat=seat_of(entity)))


def _stopped_something(tick: Tick, entity: int) -> bool:
    return any(
        event.body == entity and (not isinstance(event, HitResolved) or event.defence == "block")
        for event in tick[PreviousEvents].of(HitResolved, ShotsReflected)
    )
