"""Lets knights use shrines, chests, levers and stairs."""

import esper

from components import Dead, Identity, Intent, PlayerControlled, Seat, Stairs, Transform, Triggers, Usable
from components.board import Encounters, Ground
from components.events import Events, Refused, Used
from components.level import Level
from components.requests import CardGrants, EmberGrants, LifeGrants, RelicGrants
from components.run import Hand, Inventory, Lives
from components.units import NO_SEAT, Vec
from systems.bodies.lookups import living_knights, position
from systems.physics.geometry import distance
from systems.physics.ground import in_sight
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers.trigger import Trigger


class UseSystem(System):
    """Highlight the usable thing nearest to each knight, and use it on a press, if the party can pay."""

    reads = (
        Transform,
        PlayerControlled,
        Dead,
        Stairs,
        Triggers,
        Identity,
        Intent,
        Seat,
        Hand,
        Inventory,
        EmberGrants,
        Ground,
        Encounters,
        Lives,
        LifeGrants,
        RelicGrants,
        CardGrants,
        Level,
    )
    writes = (Usable,)
    appends = (EmberGrants, Used, Refused)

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
        # Stairs are used alone: anything else that was used would act on the board being left.
        stairs = [thing for thing in pressed if esper.has_component(thing, Stairs)]
        for thing in stairs[:1] or pressed:
            _use(tick, thing, *pressed[thing])


def _nearest(tick: Tick, here: Vec) -> tuple[int, Usable] | None:
    near = [
        (gap, thing, usable)
        for thing, (usable, transform) in query(Usable, Transform)
        if (gap := distance(here, (transform.x, transform.y))) <= usable.radius
        and not (usable.uses and usable.used >= usable.uses)
        and (usable.in_fights or not tick[Encounters].active)
        and in_sight(tick[Ground], here, (transform.x, transform.y))
    ]
    return min(near)[1:] if near else None


def _use(tick: Tick, thing: int, usable: Usable, seat: int) -> None:
    at = position(thing)
    if usable.cost > tick[Inventory].embers + sum(tick[EmberGrants]):
        tick[Events].append(Refused(at=at, body=thing, seat=seat, reason="embers"))
    elif usable.cost and _is_wasted(tick, thing, seat):
        tick[Events].append(Refused(at=at, body=thing, seat=seat, reason="full"))
    else:
        usable.used += 1
        tick[EmberGrants].append(-usable.cost)
        archetype = esper.component_for_entity(thing, Identity).archetype
        tick[Events].append(Used(at=at, body=thing, seat=seat, archetype=archetype))


def _is_wasted(tick: Tick, thing: int, seat: int) -> bool:
    own = esper.try_component(thing, Triggers)
    triggers = [tick.definitions[Trigger][name] for name in own.names] if own else []
    return any(action.is_wasted(tick, seat) for each in triggers if each.when == "use" for action in each.do)
