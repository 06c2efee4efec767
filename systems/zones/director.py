"""Dynamic difficulty."""

from components.board import Encounters
from components.events import ZoneCleared
from components.run import Director, Ledger, Lives
from components.units import TICK_RATE
from systems.support.difficulty import director_target, tuned
from systems.support.system import System
from systems.support.tick import Tick


class DirectorSystem(System):
    """After each fight, count it, and move the scale toward what its record calls for."""

    reads = (Encounters, Ledger, Lives, ZoneCleared)
    writes = (Director,)

    def process(self, tick: Tick) -> None:
        if tick.board.encounters.changed_at != tick.now:
            return
        for event in tick.events:
            if isinstance(event, ZoneCleared) and event.fought:
                tick.director.zones_cleared += 1
                if tick.settings.dynamic:
                    _adjust(tick, tick.now - tick.board.encounters.by_zone[event.zone].started_at)


def _adjust(tick: Tick, length: int) -> None:
    director, rules, began = tick.director, tick.rules.director, tick.run_time - length
    lives_lost = sum(death.cost_a_life for death in tick.lives.deaths if death.tick > began)
    kills = sum(entry.kill for entry in tick.ledger.entries if entry.tick > began)
    director.scale += rules.step * (
        director_target(rules, lives_lost, kills, length / TICK_RATE) - director.scale
    )
    director.tuning = tuned(director.base, rules, director.scale)
