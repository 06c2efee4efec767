"""Wakes sleeping entities as the party comes near. Distant rooms sleep, and so cost no time."""

import esper

from components.board import BoardEntities, SharedCamera, SleepingEntities
from systems.physics.geometry import contains
from systems.support.entity_ids import create_with_id
from systems.support.query import create
from systems.support.system import System
from systems.support.tick import Tick


class WakeSystem(System):
    """Put back into the world whatever sleeps in the chunks round the view, and a new board's fixtures."""

    reads = (SharedCamera, BoardEntities)
    writes = (SleepingEntities,)

    def process(self, tick: Tick) -> None:
        if not tick[SharedCamera].awake_changed:
            return
        awake, sleeping = tick[SharedCamera].awake, tick[SleepingEntities]
        for chunk in sorted(sleeping):
            if awake and contains(awake, chunk):
                for components in sleeping.pop(chunk):
                    create(*components)
        for entity, components in tick[BoardEntities].items():
            if not esper.entity_exists(entity):
                create_with_id(entity, *components)
