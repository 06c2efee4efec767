"""Bodies aim and turn."""

import esper

from components import Dash, Intent, Melee, Pilot, Targeting, Transform
from components.units import TICK_RATE, Vec
from systems.support.geometry import turned, unit
from systems.support.query import query, roster
from systems.support.system import System
from systems.support.tick import Tick


class AimSystem(System):
    """Set each body's exact aim, and turn its facing after it."""

    reads = (Intent, Targeting, Melee, Dash, Pilot)
    writes = (Transform,)

    def process(self, tick: Tick) -> None:
        knights: dict[int | None, Transform] = {entity: body for entity, (_, body) in query(Pilot, Transform)}
        committed = _committed(tick.now)
        for entity, transform, intent, targeting in _aimers():
            if entity in committed and entity not in knights:
                aim: Vec | None = committed[entity]
            elif intent.track and targeting and (target := knights.get(targeting.target)):
                aim = unit(target.x - transform.x, target.y - transform.y)
            else:
                aim = intent.aim or unit(*intent.move)
            if aim:
                transform.aim = aim
            if transform.facing != transform.aim:
                transform.facing = turned(transform.facing, transform.aim, transform.turn_rate / TICK_RATE)


@roster
def _aimers() -> list[tuple[int, Transform, Intent, Targeting | None]]:
    return [
        (entity, *parts, esper.try_component(entity, Targeting)) for entity, parts in query(Transform, Intent)
    ]


def _committed(now: int) -> dict[int, Vec]:
    """The direction of each swing and dash in progress. An enemy keeps to it, so its telegraph is true."""
    swings = {entity: melee.swing.direction for entity, (melee,) in query(Melee) if melee.swing}
    return swings | {entity: dash.heading for entity, (dash,) in query(Dash) if now < dash.ends_at}
