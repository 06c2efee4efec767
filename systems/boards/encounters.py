"""Questions about encounters that several systems ask."""

import esper
import numpy as np

from components import Dead, EncounterMember, Triggers
from components.board import IMPASSABLE, UNSAFE, Encounter, Encounters, Ground, Waves
from components.level import Level, Tile, centre
from components.requests import Arrivals, CardGrants
from components.resource import Resources
from components.units import Vec
from systems.bodies.lookups import seats_in_use
from systems.physics.geometry import distance
from systems.physics.ground import cell_of, middle_of
from systems.physics.navigation import as_bits, cells_in, cells_under, cells_without, flood_fill
from systems.support.query import cached_query, query
from systems.support.tick import Tick


def enemies_left(tick: Tick, zone: str) -> int:
    """How many members of a zone's encounter are alive or on their way.

    One that has just died counts until the next tick if it has triggers, which may yet spawn others.
    """
    return [arrival.zone for arrival in tick[Arrivals]].count(zone) + _zones_of_members().count(zone)


@cached_query
def _zones_of_members() -> list[str]:
    return [
        member.zone
        for entity, (member,) in query(EncounterMember)
        if not esper.has_component(entity, Dead) or esper.has_component(entity, Triggers)
    ]


def are_waves_beaten(tick: Tick, zone: str) -> bool:
    """Whether a zone's last wave is dead, with all of its offspring and summons."""
    return tick[Waves].zone == zone and tick[Waves].exhausted and not enemies_left(tick, zone)


def is_open(encounters: Encounters, encounter: Encounter) -> bool:
    """Whether entering a zone now would start its encounter."""
    return (
        encounter.state == "waiting"
        and not encounters.active
        and all(
            other.state == "cleared"
            for other in encounters.by_zone.values()
            if other.zone.order < encounter.zone.order
        )
    )


def is_inside(tick: Resources, encounter: Encounter, point: Vec) -> bool:
    """Whether a point is in a zone, on the side of its barriers where the fight is."""
    return bool(interior_of(tick, encounter) >> cell_of(tick[Ground], point) & 1)


def interior_of(tick: Resources, encounter: Encounter) -> int:
    """The cells of a zone that are inside its barriers, as a bit set."""
    if encounter.interior is None:
        encounter.interior = _interior(tick, encounter)
    return encounter.interior


def safe_floor(tick: Tick, encounter: Encounter) -> list[Vec]:
    """The middle of each cell that an enemy could walk to from a spawn point, and that never floods."""
    ground = tick[Ground]
    inside = interior_of(tick, encounter)
    if starts := cells_under(ground.grid, encounter.zone.spawns):
        inside = flood_fill(inside & cells_without(ground, IMPASSABLE), ground.grid, starts)
    return [middle_of(ground, cell) for cell in cells_in(inside & cells_without(ground, UNSAFE))]


def return_point(encounter: Encounter) -> Vec | None:
    """Where fast travel from the map screen puts the party, or None if the zone is not cleared.

    A room with no fight may hold a puzzle, so the party comes back only as far as it first came in.
    """
    zone = encounter.zone
    if encounter.state != "cleared":
        return None
    if zone.waves and zone.spawns:
        return min(zone.spawns, key=lambda spawn: distance(spawn, centre(zone.area)))
    return encounter.entered_at


def _interior(tick: Resources, encounter: Encounter) -> int:
    level, zone, grid = tick[Level], encounter.zone, tick[Ground].grid
    inside = np.zeros(level.tiles.shape, np.bool_)
    inside[grid.cells(zone.area)] = True
    inside &= level.tiles != Tile.WALL
    for barrier in level.barriers:
        inside[grid.cells(barrier.area)] = False
    if not zone.spawns:
        return as_bits(inside)
    return flood_fill(as_bits(inside), grid, cells_under(grid, zone.spawns))


def deal_card_to_each_seat(tick: Tick) -> None:
    """Queue a card for each seat in use."""
    tick[CardGrants] += [(seat.index, "") for seat in seats_in_use()]
