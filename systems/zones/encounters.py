"""Encounters start and are cleared."""

import numpy as np

from components import Dead, EncounterMember, Pilot, Seat, Transform, Triggers
from components.board import GATE, Encounter, Encounters, Quests, Waves, Whereabouts
from components.bullets import HOSTILE, BulletPool
from components.events import EncounterStarted, MatchEnded, ZoneCleared
from components.requests import Arrivals, CardGifts, Teleport, Teleports
from components.run import Outcome
from components.units import Vec
from systems.support.bodies import living_knights, seats_in_use
from systems.support.bullets.pool import live, remove
from systems.support.encounters import deal_to_party, is_fought_out, is_inside, is_open
from systems.support.ending import end_match
from systems.support.ground import WIDEST, overlaps
from systems.support.system import System
from systems.support.tick import Tick


class EncounterSystem(System):
    """Clear the active encounter when nothing of it is left, or start the one that a knight has entered."""

    reads = (Transform, Pilot, Seat, Dead, EncounterMember, Triggers, Waves, Arrivals, Quests, Whereabouts)
    writes = (Encounters, Outcome, BulletPool)
    appends = (Teleports, CardGifts, EncounterStarted, ZoneCleared, MatchEnded)

    def process(self, tick: Tick) -> None:
        board = tick.board
        if tick.outcome.result:
            return
        if active := board.encounters.active:
            name = active.zone.name
            if is_fought_out(board, name) and all(quest.done for quest in board.quests if quest.zone == name):
                _clear(tick, active)
            return
        for _, seat, at in living_knights():
            for is_zone, name in board.whereabouts.places.get(seat, ()):
                encounter = board.encounters.by_zone[name] if is_zone else None
                if (
                    encounter
                    and is_open(board.encounters, encounter)
                    and _is_well_inside(tick, encounter, at)
                ):
                    _start(tick, encounter, at)
                    return


def _is_well_inside(tick: Tick, encounter: Encounter, at: Vec) -> bool:
    return is_inside(tick.board, encounter, at) and not overlaps(tick.board.ground, at, WIDEST, GATE)


def _start(tick: Tick, encounter: Encounter, entry: Vec) -> None:
    zone, encounters = encounter.zone, tick.board.encounters
    if not (zone.waves or zone.quest):
        _clear(tick, encounter)
        return
    encounter.state, encounter.started_at, encounter.seats = "active", tick.now, len(seats_in_use())
    encounters.active, encounters.changed_at = encounter, tick.now
    tick.events.append(EncounterStarted(zone=zone.name))
    stragglers = [knight for knight, _, at in living_knights() if not _is_well_inside(tick, encounter, at)]
    tick.teleports += [Teleport(body=knight, near=entry) for knight in stragglers]


def _clear(tick: Tick, encounter: Encounter) -> None:
    zone, encounters, pool = encounter.zone, tick.board.encounters, tick.board.bullets
    encounter.state = "cleared"
    encounters.active, encounters.changed_at = None, tick.now
    tick.events.append(ZoneCleared(zone=zone.name, fought=bool(zone.waves)))
    if zone.waves:
        remove(pool, np.flatnonzero(live(pool)[HOSTILE]))
        deal_to_party(tick)
    if zone.goal:
        end_match(tick, "victory")
