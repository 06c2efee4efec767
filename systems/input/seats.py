"""Lets players join and leave during a match."""

from components import Seat
from components.command import SeatCommands
from components.events import Events, SeatJoined, SeatLeft
from systems.bodies.lookups import seats_in_use
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class SeatSystem(System):
    """Fill and empty seats as their Commands ask. The last occupant cannot leave."""

    reads = (SeatCommands,)
    writes = (Seat,)
    appends = (SeatJoined, SeatLeft)

    def process(self, tick: Tick) -> None:
        for _, (seat,) in query(Seat):
            command = tick[SeatCommands][seat.index]
            if command.join and command.join != seat.occupant:
                seat.occupant = command.join
                tick[Events].append(SeatJoined(seat=seat.index))
            elif command.leave and seat.occupant and len(seats_in_use()) > 1:
                seat.occupant, seat.departed = None, seat.occupant
                tick[Events].append(SeatLeft(seat=seat.index))
