"""When, if, do."""

from collections.abc import Iterator

import esper

from components import Dead, Pilot, Seat, Transform, Triggers
from components.board import Encounters, Lookout, Sky, SpentTriggers
from components.events import ArrivalBegan
from components.requests import ALL_GIFTS, Arrivals, Blasts
from components.run import Dice, Hoard, Lives, Outcome
from systems.support.geometry import contains
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.support.triggers import Trigger
from systems.support.triggers.occasions import HEARD, Occasion, occasions

MOST_IN_A_TICK = 64
"""So that triggers which set each other off cannot run away."""


class TriggerSystem(System):
    """Answer this tick's events with the triggers of the level, its areas, the relics and the bodies."""

    reads = (Triggers, Transform, Pilot, Seat, Dead, Hoard, Lives, Sky, Encounters, Lookout, Outcome, *HEARD)
    writes = (SpentTriggers,)
    appends = (Blasts, Arrivals, Dice, *ALL_GIFTS, ArrivalBegan)

    def process(self, tick: Tick) -> None:
        level, spent = tick.board.level, tick.board.spent_triggers
        if tick.outcome.result or not (level.triggers or level.areas or tick.hoard.relics or query(Triggers)):
            return
        left = MOST_IN_A_TICK
        for occasion in occasions(tick.events):
            for key, trigger in _listeners(tick, occasion):
                if left and trigger.answers(tick, occasion) and key not in spent:
                    left -= 1
                    trigger.perform(tick, occasion)
                    if trigger.once:
                        spent.append(key)


def _listeners(tick: Tick, occasion: Occasion) -> Iterator[tuple[tuple[str, int], Trigger]]:
    """Each trigger that hears an occasion, with the key by which it is remembered as spent."""
    own = esper.try_component(occasion.body, Triggers)
    names = list(own.names) if own else []
    if occasion.concerns_party:
        names += tick.board.level.triggers
        for area in tick.board.level.areas:
            if occasion.when in ("enter_area", "leave_area"):
                names += area.triggers if occasion.name == area.name else ()
            elif occasion.at and contains(area.area, occasion.at):
                names += area.triggers
        for relic in tick.hoard.relics:
            for number, trigger in enumerate(tick.content.relics[relic].triggers, 1):
                yield (relic, number), trigger
    for name in filter(None, names):
        yield (name, 0), tick.content.triggers[name]
