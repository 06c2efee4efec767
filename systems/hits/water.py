"""Water puts a flame out."""

from components import Buffs, Dash, Footing, Transform
from components.board import WET, Ground
from components.requests import Attacker, Hit, Hits
from components.units import ticks
from systems.support.bodies import boons_of, is_dashing
from systems.support.ground import flags_at
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class WaterSystem(System):
    """Queue a hit for each body whose centre has been in water for longer than its grace."""

    reads = (Transform, Dash, Buffs, Ground)
    writes = (Footing,)
    appends = (Hits,)

    def process(self, tick: Tick) -> None:
        for entity, (footing, transform) in query(Footing, Transform):
            here = transform.x, transform.y
            if not flags_at(tick.board.ground, here) & WET:
                footing.wet_ticks, footing.last_dry = 0, here
            elif is_dashing(entity, tick.now):
                footing.wet_ticks = 0
            else:
                footing.wet_ticks += 1
                if footing.wet_ticks > ticks(footing.grace) + sum(
                    ticks(boon.water_grace) for boon in boons_of(entity)
                ):
                    water = Attacker(archetype="water", hostile=True)
                    tick.hits.append(
                        Hit(target=entity, by=water, means="water", damage=1.0, at=here, lethal=True)
                    )
