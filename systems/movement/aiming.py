"""Sets each body's aim, and turns the body to face it."""

import esper

from components import Dash, Intent, Melee, PlayerControlled, Targeting, Transform
from components.units import TICK_RATE, Vec
from systems.physics.geometry import turned, unit
from systems.support.query import cached_query, query
from systems.support.system import System
from systems.support.tick import Tick


class AimSystem(System):
    """Set each body's exact aim, and turn its facing after it."""

    reads = (Targeting, Intent, PlayerControlled, Melee, Dash)
    writes = (Transform,)

    def process(self, tick: Tick) -> None:
        locked, bodies = _locked_directions(tick.now), _transforms()
        for entity, transform, intent, targeting in _bodies_with_intent():
            if entity in locked and not esper.has_component(entity, PlayerControlled):
                aim: Vec | None = locked[entity]
            elif intent.track and targeting and (target := bodies.get(targeting.target)):
                aim = unit(target.x - transform.x, target.y - transform.y)
            else:
                aim = intent.aim or unit(*intent.move)
            if aim:
                transform.aim = aim
            if transform.facing != transform.aim:
                transform.facing = turned(transform.facing, transform.aim, transform.turn_rate / TICK_RATE)


@cached_query
def _bodies_with_intent() -> list[tuple[int, Transform, Intent, Targeting | None]]:
    return [
        (entity, *parts, esper.try_component(entity, Targeting)) for entity, parts in query(Transform, Intent)
    ]


@cached_query
def _transforms() -> dict[int | None, Transform]:
    return {entity: body for entity, (body,) in query(Transform)}


def _locked_directions(now: int) -> dict[int, Vec]:
    """The direction of each swing and dash in progress. An enemy keeps to it, so its telegraph is true."""
    swings = {entity: melee.swing.direction for entity, (melee,) in query(Melee) if melee.swing}
    return swings | {entity: dash.heading for entity, (dash,) in query(Dash) if now < dash.ends_at}
