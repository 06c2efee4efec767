"""Updates the tile flags when a door, barrier, bridge, tide or column changes."""

import esper

from components.board import SOLID, TIDAL, WET, Ground
from components.columns import Column, Columns
from components.events import ColumnChanged, Events, FixtureChanged
from components.fixtures import GroundPatch
from components.level import Level
from systems.boards.fixtures import repaint
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class GroundSystem(System):
    """Carry out the changes to fixtures that were announced, and repaint the ground's flags."""

    reads = (Level, Columns, FixtureChanged, ColumnChanged)
    writes = (GroundPatch, Ground)

    def process(self, tick: Tick) -> None:
        changes, moves = tick[Events].of(FixtureChanged), tick[Events].of(ColumnChanged)
        for change in changes:
            esper.component_for_entity(change.body, GroundPatch).active = change.active
        if changes or moves:
            columns = [(cell, _flags_of(column, tick.now)) for cell, column in tick[Columns].items()]
            repaint(tick[Ground], tick[Level], [patch for _, (patch,) in query(GroundPatch)], columns)


def _flags_of(column: Column, now: int) -> int:
    """While a column warns it counts as tidal, so that nothing is spawned or teleported onto it."""
    return TIDAL if now < column.moves_at else SOLID if column.rises else WET
