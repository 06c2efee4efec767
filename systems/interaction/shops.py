"""Puts relics on a shop's pedestals, sells them, and replaces them."""

from random import Random

import esper

from components import Restock, Seat, Stock, Transform, Usable
from components.board import BoardStack
from components.events import Events, PreviousEvents, RelicGained, Used
from components.level import Level
from components.requests import RelicGrants
from components.run import Inventory
from systems.bodies.lookups import position, seats_in_use
from systems.physics.geometry import distance
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers.offer_pool import offer_pool
from systems.triggers.prices import is_spent
from systems.triggers.relic_pool import draw_relics


class ShopSystem(System):
    """Hand over the relics that were bought, and draw a relic for each pedestal that needs one."""

    reads = (
        Usable,
        Restock,
        Transform,
        Seat,
        Inventory,
        Level,
        BoardStack,
        Used,
        PreviousEvents,
        RelicGrants,
    )
    writes = (Stock,)
    appends = (RelicGrants,)

    def process(self, tick: Tick) -> None:
        pedestals = query(Stock, Usable, Transform)
        if not pedestals:
            return
        shown_before = [stock.relic for _, (stock, _, _) in pedestals]
        for used in tick[Events].of(Used):
            if (sold := esper.try_component(used.body, Stock)) and sold.relic:
                tick[RelicGrants].append((used.seat, sold.relic))
                sold.relic = None
        restocks = 0
        for used in tick[Events].of(Used):
            for stock in unsold_near(used.body):
                stock.relic, restocks = None, esper.component_for_entity(used.body, Usable).used
        if tick[PreviousEvents].of(RelicGained) or any(stock.relic is None for _, (stock, _, _) in pedestals):
            _fill_pedestals(tick, [name for name in shown_before if name], restocks)


def unsold_near(thing: int) -> list[Stock]:
    """The stock that using a thing would replace."""
    restock = esper.try_component(thing, Restock)
    return [
        stock
        for _, (stock, at) in query(Stock, Transform)
        if restock and stock.relic and distance(position(thing), (at.x, at.y)) <= restock.radius
    ]


def _fill_pedestals(tick: Tick, shown_before: list[str], restocks: int) -> None:
    """Draw a relic for each pedestal that is empty, or holds one that nobody can take any more.

    Relics in `shown_before` are avoided. `restocks` goes into the seed, so that each restock draws afresh.
    """
    pool: dict[str, int] = {}
    for seat in seats_in_use():
        for name, weight in offer_pool(tick, seat.index).items():
            pool[name] = pool.get(name, 0) + weight
    pedestals = query(Stock, Usable, Transform)
    for thing, (stock, usable, at) in pedestals:
        if is_spent(thing, usable):
            stock.relic = ""
        elif stock.relic not in pool:
            taken = [*(other.relic for _, (other, _, _) in pedestals), *(n for _, n in tick[RelicGrants])]
            free = {name: weight for name, weight in sorted(pool.items()) if name not in taken}
            fresh = {name: weight for name, weight in free.items() if name not in shown_before}
            place = f"{tick[BoardStack].floor}/{len(tick[BoardStack].above)}/{int(at.x)}/{int(at.y)}"
            stream = Random(f"{tick.settings.seed}/shop/{place}/{usable.used}/{restocks}")
            stock.relic = next(iter(draw_relics(stream, fresh or free, 1)), "")
