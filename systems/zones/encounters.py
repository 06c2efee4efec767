"""Starts a zone's fight when a knight enters, and clears it when it is won."""

import numpy as np

from components import Dead, EncounterMember, PlayerControlled, Seat, Transform, Triggers
from components.board import GATE, Encounter, Encounters, Ground, Quests, Waves, ZoneTracker
from components.bullets import TEAM, BulletPool
from components.events import EncounterStarted, Events, ZoneCleared
from components.hazards import Emitters, Hazards
from components.level import Level
from components.requests import Arrivals, CardGrants, EndRequests, Teleport, Teleports
from components.units import PARTY_TEAM, Vec
from systems.boards.encounters import are_waves_beaten, deal_card_to_each_seat, is_inside, is_open
from systems.bodies.lookups import living_knights, seats_in_use
from systems.bullets.pool import live, remove
from systems.physics.ground import overlaps
from systems.physics.limits import MAX_RADIUS
from systems.support.system import System
from systems.support.tick import Tick
from systems.weapons.hazards import remove_hazards


class EncounterSystem(System):
    """Clear the active encounter when nothing of it is left, or start the one that a knight has entered."""

    reads = (
        PlayerControlled,
        Transform,
        Dead,
        EncounterMember,
        Triggers,
        Seat,
        Waves,
        Arrivals,
        ZoneTracker,
        Level,
        Ground,
        Quests,
    )
    writes = (Encounters, BulletPool, Hazards, Emitters)
    appends = (Teleports, CardGrants, EncounterStarted, ZoneCleared, EndRequests)

    def process(self, tick: Tick) -> None:
        if active := tick[Encounters].active:
            name = active.zone.name
            if are_waves_beaten(tick, name) and all(
                quest.done for quest in tick[Quests] if quest.zone == name
            ):
                _clear(tick, active)
            return
        for _, seat, at in living_knights():
            for is_zone, name in tick[ZoneTracker].places.get(seat, ()):
                encounter = tick[Encounters].by_zone[name] if is_zone else None
                if (
                    encounter
                    and is_open(tick[Encounters], encounter)
                    and _is_well_inside(tick, encounter, at)
                ):
                    _start(tick, encounter, at)
                    return


def _is_well_inside(tick: Tick, encounter: Encounter, at: Vec) -> bool:
    """Whether a knight is in the zone, and clear of the barriers that will shut."""
    return is_inside(tick, encounter, at) and not overlaps(tick[Ground], at, MAX_RADIUS, GATE)


def _start(tick: Tick, encounter: Encounter, entry: Vec) -> None:
    zone, encounters = encounter.zone, tick[Encounters]
    encounter.entered_at = entry
    if not (zone.waves or zone.quest):
        _clear(tick, encounter)
        return
    encounter.state, encounter.started_at, encounter.seats = "active", tick.now, len(seats_in_use())
    encounters.active = encounter
    tick[Events].append(EncounterStarted(zone=zone.name))
    stragglers = [knight for knight, _, at in living_knights() if not _is_well_inside(tick, encounter, at)]
    tick[Teleports] += [Teleport(body=knight, near=entry) for knight in stragglers]


def _clear(tick: Tick, encounter: Encounter) -> None:
    zone, encounters, pool = encounter.zone, tick[Encounters], tick[BulletPool]
    encounter.state = "cleared"
    encounters.active = None
    tick[Events].append(ZoneCleared(zone=zone.name, fought=bool(zone.waves)))
    if zone.waves:
        remove(pool, np.flatnonzero(live(pool)[TEAM] != PARTY_TEAM))
        remove_hazards(tick, keep_team=PARTY_TEAM)
        deal_card_to_each_seat(tick)
    if zone.goal:
        tick[EndRequests].append("victory")
