"""Stops stunned bodies from acting."""

from components import Intent, Statuses
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class StunSystem(System):
    """Blank the intent of each stunned body, knight or enemy."""

    reads = (Statuses,)
    writes = (Intent,)

    def process(self, tick: Tick) -> None:
        for _, (statuses, intent) in query(Statuses, Intent):
            if statuses.stunned:
                intent.move, intent.fire, intent.strike = (0.0, 0.0), (), None
                intent.dash = intent.track = intent.use = intent.play_card = False
