"""Raises and sinks bridges."""

from components.board import SharedCamera
from components.events import FixtureChanged
from components.fixtures import Bridge, GroundPatch, SwitchLink
from systems.boards.fixtures import set_active
from systems.physics.chunks import is_awake
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class BridgeSystem(System):
    """Raise each bridge that is powered, and sink the others."""

    reads = (Bridge, GroundPatch, SwitchLink, SharedCamera)
    appends = (FixtureChanged,)

    def process(self, tick: Tick) -> None:
        for entity, (_, patch, link) in query(Bridge, GroundPatch, SwitchLink):
            if patch.active != link.powered and is_awake(tick[SharedCamera], patch.area):
                set_active(tick, entity, patch, link.powered)
