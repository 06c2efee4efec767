"""Hits bodies that stay in water."""

from components import Buffs, Dash, Footing, Transform
from components.board import WET, Ground
from components.columns import Columns
from components.requests import Attacker, Hit, Hits
from components.units import ticks
from systems.bodies.lookups import effects_on, is_dashing
from systems.physics.ground import cell_of, flags_at
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class DrowningSystem(System):
    """Queue a hit for each body whose centre has been in water for longer than its grace."""

    reads = (Transform, Dash, Buffs, Ground, Columns)
    writes = (Footing,)
    appends = (Hits,)

    def process(self, tick: Tick) -> None:
        for entity, (footing, transform) in query(Footing, Transform):
            here = transform.x, transform.y
            if not flags_at(tick[Ground], here) & WET:
                footing.wet_ticks, footing.last_dry = 0, here
            elif is_dashing(entity, tick.now):
                footing.wet_ticks = 0
            else:
                footing.wet_ticks += 1
                if footing.wet_ticks > ticks(footing.grace) + sum(
                    ticks(effect.water_grace) for effect in effects_on(entity)
                ):
                    is_column = cell_of(tick[Ground], here) in tick[Columns]
                    water = Attacker(archetype="sunken_column" if is_column else "water")
                    tick[Hits].append(
                        Hit(target=entity, by=water, means="water", damage=1.0, at=here, lethal=True)
                    )
