"""Lets knights use shops, chests, levers and stairs."""

import esper

from components import (
    Dead,
    Identity,
    Intent,
    PlayerControlled,
    Restock,
    Seat,
    Stairs,
    Stock,
    Transform,
    Triggers,
    Usable,
)
from components.board import Encounters, Ground
from components.events import Events, Refused, Used
from components.level import Level
from components.requests import CardGrants, CurrencyGrants, LifeGrants, RelicGrants
from components.run import Hand, Inventory, Lives
from components.units import EMBERS, NO_SEAT, Vec
from systems.bodies.lookups import living_knights, position
from systems.interaction.shops import unsold_near
from systems.physics.geometry import distance
from systems.physics.ground import in_sight
from systems.run_status.currencies import balance
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers.prices import is_spent, price_of
from systems.triggers.relic_pool import relic_pool
from systems.triggers.trigger import Trigger


class UseSystem(System):
    """Highlight the usable thing nearest to each knight, and use it on a press, if the party can pay."""

    reads = (
        Transform,
        PlayerControlled,
        Dead,
        Stairs,
        Stock,
        Restock,
        Triggers,
        Identity,
        Intent,
        Seat,
        Hand,
        Inventory,
        CurrencyGrants,
        Ground,
        Encounters,
        Lives,
        LifeGrants,
        RelicGrants,
        CardGrants,
        Level,
    )
    writes = (Usable,)
    appends = (CurrencyGrants, Used, Refused)

    def process(self, tick: Tick) -> None:
        things = query(Usable, Transform)
        for _, (usable, _) in things:
            usable.nearest_to = NO_SEAT
        if not things:
            return
        pressed: dict[int, tuple[Usable, int]] = {}
        for knight, seat, here in living_knights():
            if nearest := _nearest(tick, here):
                thing, usable = nearest
                usable.nearest_to = seat
                if esper.component_for_entity(knight, Intent).use:
                    pressed.setdefault(thing, (usable, seat))
        # If anyone takes the stairs, other presses are dropped, since they would act on the board being left.
        stairs = [thing for thing in pressed if esper.has_component(thing, Stairs)]
        for thing in stairs[:1] or pressed:
            _use(tick, thing, *pressed[thing])


def _nearest(tick: Tick, here: Vec) -> tuple[int, Usable] | None:
    near = [
        (gap, thing, usable)
        for thing, (usable, transform) in query(Usable, Transform)
        if (gap := distance(here, (transform.x, transform.y))) <= usable.radius
        and not is_spent(thing, usable)
        and (usable.in_fights or not tick[Encounters].active)
        and in_sight(tick[Ground], here, (transform.x, transform.y))
    ]
    return min(near)[1:] if near else None


def _use(tick: Tick, thing: int, usable: Usable, seat: int) -> None:
    at, price, currency = position(thing), price_of(tick, thing, usable), usable.currency or EMBERS
    reason = currency if price > balance(tick, currency) else _refusal_reason(tick, thing, seat, price)
    if reason:
        tick[Events].append(Refused(at=at, body=thing, seat=seat, reason=reason))
    else:
        usable.used += 1
        tick[CurrencyGrants].append((currency, -price))
        archetype = esper.component_for_entity(thing, Identity).archetype
        tick[Events].append(Used(at=at, body=thing, seat=seat, archetype=archetype))


def _refusal_reason(tick: Tick, thing: int, seat: int, price: int) -> str:
    """The reason why using it would give nothing for its price, if there is one."""
    if (stock := esper.try_component(thing, Stock)) and stock.relic not in relic_pool(tick, seat):
        return "unusable"
    if esper.has_component(thing, Restock) and not unsold_near(thing):
        return "sold_out"
    return "full" if price and _is_wasted(tick, thing, seat) else ""


def _is_wasted(tick: Tick, thing: int, seat: int) -> bool:
    own = esper.try_component(thing, Triggers)
    triggers = [tick.definitions[Trigger][name] for name in own.names] if own else []
    return any(action.is_wasted(tick, seat) for each in triggers if each.when == "use" for action in each.do)
