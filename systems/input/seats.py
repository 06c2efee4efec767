"""Joining and leaving."""

from components import Seat
from components.events import SeatJoined, SeatLeft
from systems.support.bodies import seats_in_use
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class SeatSystem(System):
    """Fill and empty seats as their Commands ask. The last occupant cannot leave."""

    writes = (Seat,)
    appends = (SeatJoined, SeatLeft)

    def process(self, tick: Tick) -> None:
        for _, (seat,) in query(Seat):
            command = tick.commands[seat.index]
            if command.join and command.join != seat.occupant:
                seat.occupant = command.join
                tick.events.append(SeatJoined(seat=seat.index))
            elif command.leave and seat.occupant and len(seats_in_use()) > 1:
                seat.occupant, seat.departed = None, seat.occupant
                tick.events.append(SeatLeft(seat=seat.index))
