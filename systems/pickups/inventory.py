"""Updates the party's embers and relics."""

from components.events import Events, RelicGained
from components.requests import EmberGrants, RelicGrants
from components.run import Inventory, RandomStreams
from systems.support.randomness import pick
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers.relics import Relic


class InventorySystem(System):
    """Add and subtract embers, and give the party its queued relics."""

    writes = (Inventory, EmberGrants, RelicGrants)
    appends = (RandomStreams, RelicGained)

    def process(self, tick: Tick) -> None:
        inventory = tick[Inventory]
        inventory.embers += sum(tick[EmberGrants])
        tick[EmberGrants].clear()
        for wanted in tick[RelicGrants]:
            lacking = [
                name
                for name in sorted(tick.definitions[Relic])
                if name not in inventory.relics and wanted in ("", name)
            ]
            if lacking:
                inventory.relics.append(pick(tick[RandomStreams].drops, lacking))
                tick[Events].append(RelicGained(relic=inventory.relics[-1]))
        tick[RelicGrants].clear()
