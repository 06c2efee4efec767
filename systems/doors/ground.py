"""Updates the tile flags when a door, barrier, bridge or tide changes."""

import esper

from components.board import Ground
from components.events import Events, FixtureChanged
from components.fixtures import GroundPatch
from components.level import Level
from systems.boards.fixtures import repaint
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class GroundSystem(System):
    """Carry out the changes to fixtures that were announced, and repaint the ground's flags."""

    reads = (Level, FixtureChanged)
    writes = (GroundPatch, Ground)

    def process(self, tick: Tick) -> None:
        changes = tick[Events].of(FixtureChanged)
        for change in changes:
            esper.component_for_entity(change.body, GroundPatch).active = change.active
        if changes:
            repaint(tick[Ground], tick[Level], [patch for _, (patch,) in query(GroundPatch)])
