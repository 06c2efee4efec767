"""Barriers keep a fight in its zone."""

from components.board import Encounters
from components.events import EncounterStarted, Events, FixtureChanged, ZoneCleared
from components.fixtures import GroundPatch, ZoneLock
from systems.boards.fixtures import set_active
from systems.physics.geometry import touches
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class BarrierSystem(System):
    """Shut each barrier that touches the fight in progress or waits for its zone, and open the others."""

    reads = (ZoneLock, GroundPatch, Encounters, EncounterStarted, ZoneCleared)
    appends = (FixtureChanged,)

    def process(self, tick: Tick) -> None:
        if not tick[Events].of(EncounterStarted, ZoneCleared):
            return
        encounters = tick[Encounters]
        for entity, (lock, patch) in query(ZoneLock, GroundPatch):
            waits = lock.zone != "" and encounters.by_zone[lock.zone].state != "cleared"
            is_beside_fight = encounters.active is not None and touches(
                patch.area, encounters.active.zone.area
            )
            set_active(tick, entity, patch, waits or is_beside_fight)
