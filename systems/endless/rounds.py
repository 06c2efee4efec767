"""Begins each round of an endless run."""

from components.board import Encounters, Waves
from components.endless import Intermission
from components.events import Events, RoundAnnounced, ZoneCleared
from components.level import Level
from components.offers import OfferRequests, Offers
from components.run import Director
from components.units import ticks
from systems.endless.wave_plans import zone_for_round
from systems.run_status.endless_rounds import endless_rules, round_at, round_index
from systems.support.system import System
from systems.support.tick import Tick

MAX_REWARDED_ROUNDS = 100
"""Each offer is remembered, for players who join late, so their number needs a limit."""


class RoundSystem(System):
    """Once the arena's zone is cleared, offer upgrades, rest, and open it again with new waves in it."""

    reads = (Level, Director, Offers, OfferRequests, ZoneCleared)
    writes = (Intermission, Encounters, Waves)
    appends = (OfferRequests, RoundAnnounced)

    def process(self, tick: Tick) -> None:
        (encounter,) = tick[Encounters].by_zone.values()
        if encounter.state != "cleared":
            return
        rules, index, intermission = endless_rules(tick), round_index(tick), tick[Intermission]
        if any(event.fought for event in tick[Events].of(ZoneCleared)):
            reward = round_at(rules, index - 1).reward
            if reward != "none" and index <= MAX_REWARDED_ROUNDS:
                tick[OfferRequests].append(reward)
        if not intermission.elapsed:
            if tick[OfferRequests] or tick[Offers].in_progress:
                return
            plan = round_at(rules, index)
            tick[Events].append(RoundAnnounced(name=plan.title, boss=plan.boss))
        intermission.elapsed += 1
        if intermission.elapsed > ticks(rules.rest) + 1:
            intermission.elapsed = 0
            encounter.zone = zone_for_round(rules, tick[Level].zones[0], tick.settings.seed, index)
            encounter.state = "waiting"
            tick[Waves].zone = ""  # So that the waves start again from the first.
