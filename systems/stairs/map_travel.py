"""Takes the party back to a cleared room that a player has chosen on the map."""

from components.board import Encounters
from components.command import SeatCommands
from components.requests import Teleport, Teleports
from systems.boards.encounters import return_point
from systems.bodies.lookups import living_knights, seats_in_use
from systems.support.tick import Tick


def travel_by_map(tick: Tick) -> None:
    """Carry out the first choice that can be. Nobody travels during a fight."""
    encounters = tick[Encounters]
    if encounters.active:
        return
    for seat, command in enumerate(tick[SeatCommands]):
        if not 0 < command.travel <= len(encounters.by_zone):
            continue
        spot = return_point([*encounters.by_zone.values()][command.travel - 1])
        if spot and any(each.index == seat for each in seats_in_use()):
            tick[Teleports] += [Teleport(body=knight, near=spot) for knight, _, _ in living_knights()]
            return
