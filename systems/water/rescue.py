"""A body that water did not kill is put back ashore."""

import esper

from components import Dead, Footing
from components.requests import ResolvedHits, Teleport, Teleports
from systems.support.system import System
from systems.support.tick import Tick


class RescueSystem(System):
    """Ask for each body that survived water's hit to be put where it last stood on dry ground."""

    reads = (Dead, Footing, ResolvedHits)
    appends = (Teleports,)

    def process(self, tick: Tick) -> None:
        for hit in tick[ResolvedHits]:
            if hit.means == "water" and not esper.has_component(hit.target, Dead):
                shore = esper.component_for_entity(hit.target, Footing).last_dry or hit.at
                tick[Teleports].append(Teleport(body=hit.target, near=shore, keeps_apart=False))
