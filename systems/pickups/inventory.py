"""Updates the party's currencies and each seat's relics."""

from components import Dead, PlayerControlled, Seat, Transform
from components.events import Events, PairCompleted, RelicGained
from components.level import Level
from components.requests import CurrencyGrants, RelicGrants
from components.run import Inventory, RandomStreams
from components.units import NO_SEAT
from systems.bodies.lookups import knight_position, seats_in_use
from systems.run_status.currencies import Currency, sorted_without_zeros
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers.relic_pool import draw_relics, gift_pool, replaced_by
from systems.triggers.relics import Relic, with_pairs


class InventorySystem(System):
    """Add and subtract currencies, and give each seat its queued relics and the pairs that they complete."""

    writes = (Inventory, CurrencyGrants, RelicGrants)
    reads = (Seat, PlayerControlled, Transform, Dead, Level)
    appends = (RandomStreams, RelicGained, PairCompleted)

    def process(self, tick: Tick) -> None:
        inventory = tick[Inventory]
        for name, amount in tick[CurrencyGrants]:
            total = min(inventory.currencies.get(name, 0) + amount, tick.definitions[Currency][name].limit)
            inventory.currencies = sorted_without_zeros(inventory.currencies | {name: total})
        tick[CurrencyGrants].clear()
        for to, wanted in tick[RelicGrants]:
            for seat in [each.index for each in seats_in_use()] if to == NO_SEAT else [to]:
                drawn = (
                    [wanted] if wanted else draw_relics(tick[RandomStreams].drops, gift_pool(tick, seat), 1)
                )
                for name in drawn:
                    _give(tick, seat, name)
        tick[RelicGrants].clear()


def _give(tick: Tick, seat: int, name: str) -> None:
    relics, before = tick.definitions[Relic], tick[Inventory].relics[seat]
    if name in before or name not in relics or relics[name].pair_of:
        return
    replaced = replaced_by(tick, seat, name)
    kept = [each for each in before if each != replaced]
    tick[Inventory].relics[seat] = after = with_pairs(relics, [*kept, name])
    at = knight_position(seat)
    tick[Events].append(RelicGained(at=at, seat=seat, relic=name))
    for pair in after:
        if relics[pair].pair_of and pair not in before:
            tick[Events].append(PairCompleted(at=at, seat=seat, relic=pair))
