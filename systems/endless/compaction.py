"""Keeps the state of an endless run from growing with its length."""

from components import PickupState
from components.board import Encounters
from components.requests import Removals
from components.run import BeatenBosses, Ledger, Lives
from components.units import ticks
from systems.run_status.history import merged_deaths, merged_ledger
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

INTERVAL = ticks(5)
MAX_EXACT_DEATHS = 30
"""The latest deaths, which keep their own ticks."""
MAX_BOSSES = 50
MAX_DROPPED_PICKUPS = 16


class CompactionSystem(System):
    """Every few seconds, merge old points and deaths into totals, and remove the oldest dropped pickups."""

    reads = (Encounters, PickupState)
    writes = (Ledger, Lives, BeatenBosses)
    appends = (Removals,)

    def process(self, tick: Tick) -> None:
        if tick.now % INTERVAL != 1:
            return
        # The director judges each fight by its own kills and deaths, so those are not merged with older ones.
        fight = tick[Encounters].active
        fight_began = tick.run_time - (tick.now - fight.started_at if fight else 0)
        tick[Ledger].entries = merged_ledger(tick[Ledger].entries, fight_began)
        deaths = tick[Lives].deaths
        deaths[:-MAX_EXACT_DEATHS] = merged_deaths(deaths[:-MAX_EXACT_DEATHS], fight_began)
        del tick[BeatenBosses][:-MAX_BOSSES]
        dropped = [entity for entity, (state,) in query(PickupState) if not state.restocks]
        tick[Removals].extend(dropped[:-MAX_DROPPED_PICKUPS])
