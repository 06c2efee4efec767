"""Ends spawn protection as soon as a knight attacks."""

import esper

from components import Buffs, Dash, Protection
from components.events import Dashed, Events, ShotFired, Swung
from systems.bodies.lookups import effects_on
from systems.support.system import System
from systems.support.tick import Tick


class SpawnProtectionSystem(System):
    """End the protection of each body that shoots, swings or makes a dash that hurts."""

    reads = (ShotFired, Swung, Dashed, Buffs, Dash)
    writes = (Protection,)

    def process(self, tick: Tick) -> None:
        for event in tick[Events].of(ShotFired, Swung, Dashed):
            if isinstance(event, Dashed) and not _dash_hurts(event.body):
                continue
            if protection := esper.try_component(event.body, Protection):
                protection.until = min(protection.until, tick.now)


def _dash_hurts(body: int) -> bool:
    strikes = esper.component_for_entity(body, Dash).strike_radius > 0
    return strikes or any(each.lethal_dash for each in effects_on(body))
