"""Switches power the fixtures that are linked to them."""

from components.board import SharedCamera, SwitchStates
from components.fixtures import GroundPatch, SwitchLink
from systems.physics.chunks import is_awake
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class LinkSystem(System):
    """Work out from its switches whether each door, bridge and tide near the party is powered."""

    reads = (GroundPatch, SharedCamera, SwitchStates)
    writes = (SwitchLink,)

    def process(self, tick: Tick) -> None:
        for _, (switch_link, patch) in query(SwitchLink, GroundPatch):
            link = switch_link.link
            if switch_link.latched:
                switch_link.powered = True
            elif link.switches and is_awake(tick[SharedCamera], patch.area):
                combine = all if link.needs == "all" else any
                switch_link.powered = combine(map(tick[SwitchStates].get, link.switches))
                switch_link.latched = switch_link.powered and link.latches
