"""Bodies sink into the floor and come up again."""

import esper

from components import Hidden, Hurtboxes, Recovering, Transform
from components.events import Events, HidingChanged
from components.requests import Hides
from components.units import ticks
from systems.bodies.lookups import position
from systems.support.query import attach, detach, query
from systems.support.system import System
from systems.support.tick import Tick

MIN_EXPOSURE = 1.0
"""Seconds for which a body that has come up cannot hide again, so that it can always be killed."""


class HidingSystem(System):
    """Take away a hiding body's `Hurtboxes`, and give them back when its time is up.

    Nothing can hit or target a body without them, so no other system needs to know about hiding.
    """

    reads = (Transform,)
    writes = (Hides, Hidden, Recovering, Hurtboxes)
    appends = (HidingChanged,)

    def process(self, tick: Tick) -> None:
        for body, (recovering,) in query(Recovering):
            if tick.now >= recovering.until:
                detach(body, Recovering)
        for body, (hidden,) in query(Hidden):
            if tick.now >= hidden.until:
                detach(body, Hidden)
                attach(body, hidden.hurtboxes)
                attach(body, Recovering(until=tick.now + ticks(MIN_EXPOSURE)))
                tick[Events].append(HidingChanged(at=position(body), body=body, hidden=False))
        for body, duration in tick[Hides]:
            if hurtboxes := esper.try_component(body, Hurtboxes):
                detach(body, Hurtboxes)
                attach(body, Hidden(since=tick.now, until=tick.now + duration, hurtboxes=hurtboxes))
                tick[Events].append(HidingChanged(at=position(body), body=body, hidden=True))
        tick[Hides].clear()
