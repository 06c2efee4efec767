"""Hits on one tick are resolved in an order that favours no seat."""

from components.requests import Hits
from systems.bodies.lookups import attack_began_at
from systems.support.system import System
from systems.support.tick import Tick
from systems.versus.turns import turn_of


class HitOrderSystem(System):
    """Sort the queued hits: the lightest first, then the oldest attack, and water last.

    Hits are queued in the order of entities and bullets. That order would otherwise decide which of two
    attackers gets the kill, whose shove is felt, and who is credited with a burn.
    """

    writes = (Hits,)

    def process(self, tick: Tick) -> None:
        # The sort is stable, so a bullet still meets the bodies in its path in the same order.
        tick[Hits].sort(
            key=lambda hit: (
                hit.means == "water",
                hit.lethal,
                hit.damage,
                attack_began_at(hit.attack_id),
                turn_of(tick, hit.by.seat),
            )
        )
