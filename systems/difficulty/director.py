"""Adjusts the difficulty after each fight, according to how well the party did."""

from components.board import Encounters
from components.events import Events, ZoneCleared
from components.run import Director, Ledger, Lives
from components.units import TICK_RATE
from systems.difficulty.formula import director_target, tuned
from systems.run_status.history import lives_spent
from systems.support.system import System
from systems.support.tick import Tick


class DirectorSystem(System):
    """Count each fight that is won, and move the difficulty scale toward its new target."""

    reads = (Lives, Ledger, Encounters, ZoneCleared)
    writes = (Director,)

    def process(self, tick: Tick) -> None:
        for event in tick[Events].of(ZoneCleared):
            if event.fought:
                tick[Director].zones_cleared += 1
                if tick.settings.dynamic:
                    _adjust(tick, tick.now - tick[Encounters].by_zone[event.zone].started_at)


def _adjust(tick: Tick, length: int) -> None:
    director, rules, began = tick[Director], tick.rules.director, tick.run_time - length
    lives_lost = lives_spent(death for death in tick[Lives].deaths if death.tick > began)
    kills = sum(1 + entry.repeats for entry in tick[Ledger].entries if entry.kill and entry.tick > began)
    director.scale += rules.step * (
        director_target(rules, lives_lost, kills, length / TICK_RATE) - director.scale
    )
    director.tuning = tuned(director.base, rules, director.scale)
