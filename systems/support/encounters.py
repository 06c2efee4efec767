"""Questions about encounters that several systems ask."""

import esper
import numpy as np

from components import Dead, EncounterMember, Triggers
from components.board import Board, Encounter, Encounters
from components.level import Tile
from components.units import Vec
from systems.support.bodies import seats_in_use
from systems.support.ground import cell_of
from systems.support.navigation import as_bits, rings
from systems.support.query import query
from systems.support.tick import Tick


def enemies_remain(board: Board, zone: str) -> bool:
    """Whether a member of a zone's encounter is alive or on its way.

    One that has just died counts until the next tick if it has triggers, which may yet spawn others.
    """
    for entity, (member,) in query(EncounterMember):
        if member.zone == zone and (
            not esper.has_component(entity, Dead) or esper.has_component(entity, Triggers)
        ):
            return True
    return any(arrival.zone == zone for arrival in board.arrivals)


def is_fought_out(board: Board, zone: str) -> bool:
    """Whether a zone's last wave is dead, with all of its offspring and summons."""
    return board.waves.zone == zone and board.waves.exhausted and not enemies_remain(board, zone)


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


def is_inside(board: Board, encounter: Encounter, point: Vec) -> bool:
    """Whether a point is in a zone, on the side of its barriers where the fight is."""
    if encounter.interior is None:
        encounter.interior = _interior(board, encounter)
    return bool(encounter.interior >> cell_of(board.ground, point) & 1)


def _interior(board: Board, encounter: Encounter) -> int:
    level, zone = board.level, encounter.zone
    inside = np.zeros(level.tiles.shape, np.bool_)
    x, y, width, height = zone.area
    inside[max(0, y) : y + height, max(0, x) : x + width] = True
    inside &= level.tiles != Tile.WALL
    for barrier in level.barriers:
        x, y, width, height = barrier.area
        inside[max(0, y) : y + height, max(0, x) : x + width] = False
    if not zone.spawns:
        return as_bits(inside)
    spawns = sum({1 << cell_of(board.ground, spawn) for spawn in zone.spawns})
    return sum(rings(as_bits(inside), board.ground.width, spawns))


def deal_to_party(tick: Tick) -> None:
    """Owe each seat in use a card."""
    tick.gifts.cards += [(seat.index, "") for seat in seats_in_use()]
