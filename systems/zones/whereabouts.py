"""Which zones and areas the knights are in."""

from components import Dead, Pilot, Transform
from components.board import Whereabouts
from components.events import Crossed
from components.units import Vec
from systems.support.bodies import living_knights
from systems.support.geometry import contains
from systems.support.ground import cell_of
from systems.support.system import System
from systems.support.tick import Tick


class WhereaboutsSystem(System):
    """Announce each knight that enters or leaves a zone or an area, and remember the zones seen."""

    reads = (Transform, Pilot, Dead)
    writes = (Whereabouts,)
    appends = (Crossed,)

    def process(self, tick: Tick) -> None:
        cells = tick.board.whereabouts.cells
        for knight, seat, at in living_knights():
            cell = cell_of(tick.board.ground, at)
            if tick.now == 0:
                # No trigger listens before the first tick, so the crossings are left for that tick.
                for zone in tick.board.level.zones:
                    if contains(zone.area, at):
                        _see(tick.board.whereabouts, zone.name)
            elif cells.get(seat) != cell:
                cells[seat] = cell
                _cross(tick, knight, seat, at)


def _cross(tick: Tick, knight: int, seat: int, at: Vec) -> None:
    level, whereabouts = tick.board.level, tick.board.whereabouts
    before = whereabouts.places.get(seat, ())
    after = whereabouts.places[seat] = (
        *((True, zone.name) for zone in level.zones if contains(zone.area, at)),
        *((False, area.name) for area in level.areas if contains(area.area, at)),
    )
    for entering, places, others in (False, before, after), (True, after, before):
        for is_zone, name in places:
            if (is_zone, name) in others:
                continue
            tick.events.append(
                Crossed(at=at, body=knight, seat=seat, place=name, is_zone=is_zone, entering=entering)
            )
            if is_zone and entering:
                _see(whereabouts, name)


def _see(whereabouts: Whereabouts, zone: str) -> None:
    whereabouts.zone = zone
    if zone not in whereabouts.seen:
        whereabouts.seen.append(zone)
