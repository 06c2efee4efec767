"""Bodies aim and turn."""

from components import Dash, Intent, Melee, Pilot, Targeting, Transform
from components.units import TICK_RATE, Vec
from systems.support.geometry import turned, unit
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class AimSystem(System):
    """Set each body's exact aim, and turn its facing after it."""

    reads = (Intent, Targeting, Melee, Dash, Pilot)
    writes = (Transform,)

    def process(self, tick: Tick) -> None:
        knights: dict[int | None, Transform] = {entity: body for entity, (_, body) in query(Pilot, Transform)}
        targets = {entity: knights.get(targeting.target) for entity, (targeting,) in query(Targeting)}
        committed = _committed(tick.now)
        for entity, (transform, intent) in query(Transform, Intent):
            if entity in committed and entity not in knights:
                aim: Vec | None = committed[entity]
            elif intent.track and (target := targets.get(entity)):
                aim = unit(target.x - transform.x, target.y - transform.y)
            else:
                aim = intent.aim or unit(*intent.move)
            if aim:
                transform.aim = aim
            if transform.facing != transform.aim:
                transform.facing = turned(transform.facing, transform.aim, transform.turn_rate / TICK_RATE)


def _committed(now: int) -> dict[int, Vec]:
    """The direction of each swing and dash in progress. An enemy keeps to it, so its telegraph is true."""
    swings = {entity: melee.swing.direction for entity, (melee,) in query(Melee) if melee.swing}
    return swings | {entity: dash.heading for entity, (dash,) in query(Dash) if now < dash.ends_at}
