"""The party's embers and relics."""

from components.events import RelicGained
from components.requests import EmberGifts, RelicGifts
from components.run import Dice, Hoard, Outcome
from systems.support.dice import pick
from systems.support.system import System
from systems.support.tick import Tick


class HoardSystem(System):
    """Count embers in and out, and hand over the relics that are owed."""

    reads = (Outcome,)
    writes = (Hoard, EmberGifts, RelicGifts)
    appends = (Dice, RelicGained)

    def process(self, tick: Tick) -> None:
        hoard, gifts = tick.hoard, tick.gifts
        if tick.outcome.result:
            return
        hoard.embers += sum(gifts.embers)
        gifts.embers.clear()
        for wanted in gifts.relics:
            lacking = [
                name
                for name in sorted(tick.content.relics)
                if name not in hoard.relics and wanted in ("", name)
            ]
            if lacking:
                hoard.relics.append(pick(tick.dice.drops, lacking))
                tick.events.append(RelicGained(relic=hoard.relics[-1]))
        gifts.relics.clear()
