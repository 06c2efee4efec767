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
        committed, bodies = _committed(tick.now), _bodies()
        for entity, transform, intent, targeting in _aimers():
            if entity in committed and not esper.has_component(entity, PlayerControlled):
                aim: Vec | None = committed[entity]
            elif intent.track and targeting and (target := bodies.get(targeting.target)):
                aim = unit(target.x - transform.x, target.y - transform.y)
            else:
                aim = intent.aim or unit(*intent.move)
            if aim:
                transform.aim = aim
            if transform.facing != transform.aim:
                transform.facing = turned(transform.facing, transform.aim, transform.turn_rate / TICK_RATE)


@cached_query
def _aimers() -> list[tuple[int, Transform, Intent, Targeting | None]]:
    return [
        (entity, *parts, esper.try_component(entity, Targeting)) for entity, parts in query(Transform, Intent)
    ]


@cached_query
def _bodies() -> dict[int | None, Transform]:
    return {entity: body for entity, (body,) in query(Transform)}


def _committed(now: int) -> dict[int, Vec]:
    """The direction of each swing and dash in progress. An enemy keeps to it, so its telegraph is true."""
    swings = {entity: melee.swing.direction for entity, (melee,) in query(Melee) if melee.swing}
    return swings | {entity: dash.heading for entity, (dash,) in query(Dash) if now < dash.ends_at}
