"""Tracks which zones and areas the knights are in."""

from components import Dead, PlayerControlled, Transform
from components.board import Ground, ZoneTracker
from components.events import Crossed, Events
from components.level import Level
from components.units import Vec
from systems.bodies.lookups import living_knights
from systems.physics.geometry import contains
from systems.support.system import System
from systems.support.tick import Tick


class ZoneTrackerSystem(System):
    """Announce each knight that enters or leaves a zone or an area, and remember the zones seen."""

    reads = (PlayerControlled, Transform, Dead, Ground, Level)
    writes = (ZoneTracker,)
    appends = (Crossed,)

    def process(self, tick: Tick) -> None:
        cells = tick[ZoneTracker].cells
        for knight, seat, at in living_knights():
            cell = int(at[1]) * tick[Ground].width + int(at[0])
            if tick.now == 0:
                # No trigger listens before the first tick, so the crossings are left for that tick.
                for zone in tick[Level].zones:
                    if contains(zone.area, at):
                        _mark_seen(tick[ZoneTracker], zone.name)
            elif cells.get(seat) != cell:
                cells[seat] = cell
                _update_places(tick, knight, seat, at)


def _update_places(tick: Tick, knight: int, seat: int, at: Vec) -> None:
    level, tracker = tick[Level], tick[ZoneTracker]
    before = tracker.places.get(seat, ())
    after = tracker.places[seat] = (
        *((True, zone.name) for zone in level.zones if contains(zone.area, at)),
        *((False, area.name) for area in level.areas if contains(area.area, at)),
    )
    for entering, places, others in (False, before, after), (True, after, before):
        for is_zone, name in places:
            if (is_zone, name) in others:
                continue
            tick[Events].append(
                Crossed(at=at, body=knight, seat=seat, place=name, is_zone=is_zone, entering=entering)
            )
            if is_zone and entering:
                _mark_seen(tracker, name)


def _mark_seen(tracker: ZoneTracker, zone: str) -> None:
    tracker.zone = zone
    if zone not in tracker.seen:
        tracker.seen.append(zone)
