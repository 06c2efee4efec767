"""What a usable thing costs now."""

import esper

from components import Stock, Usable
from systems.support.tick import Tick
from systems.triggers.relics import Relic


def price_of(tick: Tick, thing: int, usable: Usable) -> int:
    """The price of its next use, which rises with each use and with the rarity of a relic on show."""
    price = usable.cost + usable.cost_rise * usable.used
    stock = esper.try_component(thing, Stock)
    if not (stock and stock.relic):
        return price
    relic = tick.definitions[Relic][stock.relic]
    by_rarity = {"common": 1.0, "uncommon": stock.uncommon, "rare": stock.rare}[relic.rarity]
    return round(price * by_rarity * (stock.curse if relic.curse else 1.0))


def is_spent(thing: int, usable: Usable) -> bool:
    """Whether it has no uses left, or nothing to sell."""
    stock = esper.try_component(thing, Stock)
    return bool(usable.uses and usable.used >= usable.uses) or (stock is not None and stock.relic == "")
